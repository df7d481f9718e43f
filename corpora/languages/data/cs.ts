import { type Language, list } from '../language.js';

export const czech: Language = {
  apostrophe: 'both',
  dottedOrdinals: true,
  abbreviations: list('p pí sl dr mudr judr ing mgr prof doc sv č tzv např tj tzn kpt por mr mrs'),
  connectives: list('a i ale nebo že aby když protože v ve na do z ze s k o pro od'),
  roles: list('muž žena chlapec dívka dítě vypravěč hlas všichni oba'),
  leadIns: list(`
    poslouchej podívej pozor otázka odpověď problém řešení pravidlo krok příklad poznámka zaprvé zadruhé takže a
    ale výsledek cíl jméno`),
  words: {
    firstPerson: list('já mě mne mi mně mnou můj moje má mé my nás nám námi náš naše jsem jsme bych'),
    secondPerson: list('ty tě tebe ti tobě tebou tvůj tvoje tvá tvé vy vás vám vámi váš vaše jsi jste bys'),
    negation: list(`
    ne není nejsem nejsi nejsou nikdy nic nikdo žádný žádná žádné ani nevím nemám nemůžu nechci`),
    question: list(`
    co kdo koho komu kde kam odkud kdy proč jak kolik který která které jaký jaká jaké cože copak`),
    auxiliary: list(`
    jsem jsi je jsme jste jsou byl byla bylo budu budeš bude bych bys by můžu můžeš může musím musíš musí mám máš`),
    yes: list('ano jo jasně jistě dobře samozřejmě určitě'),
    no: list('ne nikoli nikoliv kdepak'),
  },
};
