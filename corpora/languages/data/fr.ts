import { type Language, list } from '../language.js';

export const french: Language = {
  apostrophe: 'previous',
  abbreviations: list('M MM mme mmes mlle mlles mr mrs dr Pr Me st ste lt sgt cf av bd'),
  connectives: list(`
    le la les un une des du de et ou mais que qui à au aux pour dans sur mon ma mes votre notre`),
  roles: list('homme femme garçon fille enfant narrateur narratrice voix tous journaliste radio'),
  leadIns: list(`
    écoute écoutez regarde regardez attention question réponse problème solution règle étape leçon exemple note
    rappel premièrement deuxièmement primo secundo un deux trois bon alors et mais ou résultat conclusion objectif
    nom bref genre voilà voici dis dites traduction`),
  soundStems: list(`
    applaudissement bruit brouhaha chuchote claque cri explosion gémit grogne hurle klaxon musique pleur rire rit
    sanglot sirène sonne sonnerie soupir tousse`),
  words: {
    firstPerson: list("je j' me m' moi mon ma mes nous notre nos"),
    secondPerson: list("tu te t' toi ton ta tes vous votre vos"),
    negation: list("ne n' pas jamais rien personne aucun aucune ni"),
    question: list("qui quoi où quand pourquoi comment combien quel quelle quels quelles lequel laquelle qu'"),
    auxiliary: list(`
    suis es est sommes êtes sont étais était ai as a avons avez ont avais avait peux peut pouvez veux veut voulez
    dois doit devez vais vas va allez`),
    yes: list('oui ouais si ok accord exactement absolument'),
    no: list('non nan'),
  },
};
