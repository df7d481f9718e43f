import { type Language, list } from '../language.js';

export const german: Language = {
  apostrophe: 'next',
  dottedOrdinals: true,
  abbreviations: list('hr fr frl dr prof mr mrs ms st nr bzw ca z.b d.h u.a evtl ggf inkl mio mrd lt sgt'),
  connectives: list(`
    der die den dem des eine einen einem einer und oder aber dass weil wenn von für im zum zur`),
  roles: list(`
    mann frau junge mädchen kind erzähler erzählerin sprecher sprecherin stimme alle beide reporter radio`),
  leadIns: list(`
    hör achtung vorsicht frage antwort problem lösung regel schritt beispiel hinweis merke erstens zweitens
    drittens eins zwei drei also und aber oder ergebnis fazit ziel name kurz sag`),
  soundStems: list(`
    applaus flüstert gelächter hupen hustet klingelt klopfen klopft knallt lachen lacht musik schluchzt schreit
    schritte schüsse seufzt stöhnt weint`),
  words: {
    firstPerson: list('ich mich mir mein meine meinen meinem meiner wir uns unser unsere unseren'),
    secondPerson: list('du dich dir dein deine deinen deinem deiner ihr euch euer eure sie ihnen'),
    negation: list('nicht nie niemals nichts niemand kein keine keinen keinem keiner'),
    question: list('was wer wen wem wessen wo wohin woher wann warum wieso weshalb wie welche welcher welches'),
    auxiliary: list(`
    bin bist ist sind seid war warst waren habe hab hast hat haben habt hatte werde wirst wird werden kann kannst
    können muss musst müssen soll sollst will willst darf`),
    yes: list('ja jawohl doch klar genau okay ok natürlich sicher'),
    no: list('nein nee nö'),
  },
};
