// What the page says itself, before the game runs or when it cannot. The rest is in assets/text.

/** English, Simplified Chinese and Traditional Chinese. */
const texts = {
  tagline: ["Out-think the machine that reads you", "机器在读你的心，看你如何反将一军", "機器在讀你的心，看你如何反將一軍"],
  oldBrowser: [
    "This browser cannot run the game. It needs a recent Chrome, Edge, Firefox or Safari, with WebAssembly on.",
    "这个浏览器无法运行游戏。请使用新版 Chrome、Edge、Firefox 或 Safari，并开启 WebAssembly。",
    "這個瀏覽器無法執行遊戲。請使用新版 Chrome、Edge、Firefox 或 Safari，並開啟 WebAssembly。",
  ],
  notFetched: ["The game could not be downloaded. Check your connection.", "游戏下载失败，请检查网络。", "遊戲下載失敗，請檢查網路。"],
  badLink: ["The game cannot open this link.", "游戏无法打开这个链接。", "遊戲無法開啟這個連結。"],
  crashed: ["The game has stopped. Every move that was saved is safe.", "游戏已停止，已保存的进度不受影响。", "遊戲已停止，已儲存的進度不受影響。"],
  quit: ["Thanks for playing.", "感谢游玩。", "感謝遊玩。"],
  partNotFetched: ["Some music or lettering could not be downloaded.", "部分音乐或字体下载失败。", "部分音樂或字型下載失敗。"],
  tooLarge: ["Those files are too large to load.", "文件太大，无法载入。", "檔案太大，無法載入。"],
  unreadable: ["Those files could not be read.", "无法读取这些文件。", "無法讀取這些檔案。"],
  copyThis: ["Copy this:", "请复制：", "請複製："],
  pasteHere: ["Paste or type here:", "请在此粘贴或输入：", "請在此貼上或輸入："],
  tryAgain: ["Try again", "重试", "重試"],
  playAgain: ["Play again", "再玩一次", "再玩一次"],
  toTitle: ["Go to the title screen", "前往主菜单", "前往主選單"],
  close: ["Close", "关闭", "關閉"],
};

/** @typedef {keyof typeof texts} TextId */

const languages = ["en", "zh-Hans", "zh-Hant"];
let column = 0;

/**
 * Speaks the first of these languages that the page has, and otherwise English.
 * @param {readonly string[]} wanted
 */
export function useLanguage(wanted) {
  const tag = wanted.find((each) => /^(en|zh)\b/i.test(each)) ?? "en";
  const traditional = !/hans/i.test(tag) && /hant|tw|hk|mo/i.test(tag);
  column = /^en/i.test(tag) ? 0 : traditional ? 2 : 1;
  document.documentElement.lang = languages[column];
}

/** @param {TextId} id */
export function say(id) {
  return texts[id][column];
}
