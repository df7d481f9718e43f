import { type Language, list } from '../language.js';

export const english: Language = {
  apostrophe: 'next',
  bracketedLabels: true,
  abbreviations: list(`
    mr mrs ms dr Messrs Prof St Mt Ft lt sgt capt cpt Col Gen Maj cpl pvt Adm cmdr Det Insp Supt Rev Fr Gov Sen Rep Pres
    vs e.g i.e`),
  connectives: list('a an the and or but of to my your our their than as if because with from into'),
  roles: list(`
    man woman boy girl child kid narrator announcer reporter anchor host all both crowd voice male female officer
    operator dispatcher computer radio tv men women guard driver waiter waitress nurse doctor teacher interviewer
    speaker audience`),
  leadIns: list(`
    listen look stop wait remember note warning caution attention question answer problem solution fact rule step lesson tip
    hint example correction translation reminder update first second third fourth next last finally one two three
    four five six seven eight nine ten number option plan chapter part day subject quote item exhibit name age
    status reason result conclusion cause motive verdict diagnosis objective mission target destination location
    time date okay ok well so now and but or also plus please seriously honestly again like say says said read
    reads this that here there it the news breaking p.s ps fyi btw urgent important newsflash dear bottom line thing deal
    point truth fun breakfast lunch dinner supper today tonight tomorrow headline spoiler confession`),
  soundStems: list(`
    alarm applau bang bark beep bell blar door doorbell horn phone sarcastic breath buzz chant chatter cheer chime chirp chuckl clang clap clatter clear click cough
    crackl crash creak cries crying exclaim exhal explosion footstep gasp giggl groan growl grunt gunfire gunshot hiss
    honk howl hums humming inaudibl indistinct inhal knock laugh moan mumbl murmur music mutter pant plays playing ring
    roar rumbl rustl scoff scream screech shatter shout shriek sigh silence singing sings siren slam sneez sniff snor
    sobs sobbing speaks speaking splash squeak squeal stammer static thud thunder wail whimper whir whisper whistl
    whoosh yawn yell wind rain song pause engine bleep burp gulp hiccup`),
  words: {
    firstPerson: list('i me my mine myself we us our ours ourselves'),
    secondPerson: list('you your yours yourself yourselves ya'),
    negation: list("not n't never no nothing nobody none nowhere neither nor cannot"),
    question: list('what who whom whose where when why how which'),
    auxiliary: list(`
    am is are was were do does did have has had can ca could will wo would shall should may might must ai 'm 're
    've 'll 'd`),
    yes: list('yes yeah yep yup sure okay ok right absolutely exactly certainly'),
    no: list('no nope nah'),
  },
};
