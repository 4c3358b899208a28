// What the browser keeps. It may refuse, when it is full or in a private window.

const storage = {
  read(name) {
    try {
      return localStorage.getItem(`jieba-newword:${name}`);
    } catch {
      return null;
    }
  },

  // Returns whether the text was kept.
  write(name, text) {
    try {
      localStorage.setItem(`jieba-newword:${name}`, text);
      return true;
    } catch {
      return false;
    }
  },
};
