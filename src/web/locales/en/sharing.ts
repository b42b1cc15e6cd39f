export const sharing = {
  onlyHere:
    "This link works only on this computer. For one that works on your network, with a QR code, start Qiju with:",
  thisNetwork: "This link works on devices in your network, while Qiju is running.",
  fileInstead: "Save a file to send instead",
  qrCode: "The link as a QR code",
  send: "Send…",
};
