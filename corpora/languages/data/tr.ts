import { type Language, list } from '../language.js';

export const turkish: Language = {
  apostrophe: 'next',
  dotlessI: true,
  dottedOrdinals: true,
  abbreviations: list('dr prof doç sn Av bn yrd örn mr mrs'),
  connectives: list('ve veya ama çünkü bir bu şu ile'),
  roles: list('adam kadın erkek kız çocuk anlatıcı ses hepsi herkes'),
  leadIns: list(`
    dinle bak dikkat soru cevap sorun çözüm kural adım örnek not uyarı birincisi ikincisi yani ve ama sonuç hedef
    isim`),
  words: {
    firstPerson: list('ben beni bana bende benden benim biz bizi bize bizden bizim'),
    secondPerson: list('sen seni sana sende senden senin siz sizi size sizden sizin misin mısın musun müsün'),
    negation: list('değil değilim değilsin yok hiç asla hiçbir kimse'),
    question: list(`
    ne neden niye niçin nasıl kim kimi kime kimin nerede nereye nereden hangi kaç mi mı mu mü misin mısın musun
    müsün`),
    auxiliary: list('var idi imiş ise olur oldu olacak olabilir lazım gerek'),
    yes: list('evet tamam tabii peki elbette olur aynen'),
    no: list('hayır yok olmaz'),
  },
};
