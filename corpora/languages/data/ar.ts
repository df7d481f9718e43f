import { type Language, list } from '../language.js';

export const arabic: Language = {
  apostrophe: 'both',
  bracketedNames: true,
  abbreviations: list('د أ'),
  connectives: list('و أو في من إلى على عن مع أن'),
  roles: list('رجل امرأة الراوي صوت الجميع'),
  leadIns: list('اسمع انظر ملاحظة تحذير سؤال الجواب أولا ثانيا ثالثا قال قالت قلت يقول'),
  words: {
    firstPerson: list('انا نحن لي لنا اني انني اننا لدي لدينا معي عندي مني لست'),
    secondPerson: list('انت انتم انتما لك لكم انك انكم لديك لديكم معك عندك منك عليك يا ايها ايتها'),
    negation: list('لا لم لن ليس ليست لست ابدا ولا ولم ولن'),
    question: list('هل ما ماذا لماذا من متى اين كيف كم اي اليس'),
    auxiliary: list('كان كانت كنت يكون سوف قد لقد يجب يمكن يمكنني يمكنك'),
    yes: list('نعم اجل بلى حسنا طبعا بالطبع بالتاكيد صحيح'),
    no: list('لا كلا'),
  },
};
