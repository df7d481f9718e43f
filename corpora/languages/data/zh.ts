import { type Language, list } from '../language.js';

export const chinese: Language = {
  apostrophe: 'next',
  abbreviations: list('mr mrs ms dr'),
  connectives: [],
  roles: list('男 女 旁白 众人 记者 广播'),
  leadIns: list('注 注意 警告 问题 答案 第一 第二 第三 记住 听着 比如 例如 说 他说 她说 我说'),
  words: {
    firstPerson: list('我 咱 俺'),
    secondPerson: list('你 您 妳'),
    negation: list('不 没 沒 别 別 无 無 未 非'),
    question: list('吗 嗎 呢 什 谁 誰 哪 怎 啥 几 幾 何'),
    auxiliary: list('是 有 会 會 能 要 可 该 該 想'),
    yes: list('对 對 好 嗯 是 行'),
    no: list('不 没 沒'),
  },
};
