export const storage = {
  trouble: {
    full: "Storage is full. Your latest changes will be lost when this page closes.",
    refused: "This browser refuses storage. Your games will be lost when this page closes.",
    outdated: "Another tab runs a newer Qiju, so this one cannot save. Download your games, then reload.",
  },
  download: "Download my games",
  copied: "This game was changed elsewhere, so your version was saved as a copy.",
  reminder: "Much of your work exists only in this browser.",
  backUp: "Back up",
  later: "Later",
};
