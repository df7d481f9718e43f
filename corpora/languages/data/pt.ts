import { type Language, list } from '../language.js';

export const portuguese: Language = {
  apostrophe: 'previous',
  abbreviations: list('sr sra srta srs dr dra prof profa sto sta av Cap Ten sgt Gen mr mrs'),
  connectives: list('o a os as um uma e ou mas que de do da dos das em no na para por com'),
  roles: list('homem mulher menino menina criança narrador narradora voz todos ambos repórter rádio'),
  leadIns: list(`
    escute escuta ouça olha olhe atenção aviso pergunta resposta problema solução regra passo exemplo nota
    primeiro segundo terceiro um dois três então e mas ou resultado objetivo nome tipo`),
  words: {
    firstPerson: list('eu me mim comigo meu minha meus minhas nós conosco nosso nossa nossos nossas'),
    secondPerson: list('tu te ti contigo teu tua teus tuas você vocês seu sua seus suas'),
    negation: list('não nunca nada ninguém nenhum nenhuma nem jamais'),
    question: list('que quê quem onde aonde quando como porquê qual quais quanto quantos quantas cadê'),
    auxiliary: list(`
    sou é somos são era foi estou está estamos estão estava tenho tem temos têm vou vai vamos posso pode devo deve
    quero quer`),
    yes: list('sim claro certo ok tá exatamente'),
    no: list('não'),
  },
};
