// Coming into a study, being paused in it, and going back to the recruiter.

export const recruitment = {
  rebuffs: {
    closed: {
      title: "This study is closed",
      text: "It is not taking any more participants at the moment. Thank you for your interest.",
    },
    no_id: {
      title: "This link is not complete",
      text: "The part that says who you are is missing or damaged. Please go back to the site or message that invited you, and open the study from there.",
    },
    not_accepted: {
      title: "Please accept the task first",
      text: "This is only a preview. Accept the task on Mechanical Turk, and then open its link again.",
    },
    unknown_link: {
      title: "We do not know this link",
      text: "Please check that you have the whole link from your invitation. If it still does not work, ask the person who sent it for a new one.",
    },
    kiosk: {
      title: "The researcher will start the study",
      text: "It cannot be started from this link. Please tell the researcher that you are ready.",
    },
    took_part: {
      title: "You have been in this study before",
      text: "Each person can take part only once. If you did not finish, open the link that you used the first time. Otherwise, please tell the researcher if this seems wrong.",
    },
    display: {
      title: "This screen does not suit the study",
      text: "You have already begun, and your place is saved. To go on, open the same link on a device that suits the study.",
    },
  },

  seatGone: {
    title: "This visit is no longer open",
    text: "Please ask the researcher to open the study for you.",
  },

  screen: {
    tooSmall: "This screen is too small for the study",
    tooSlow: "This device is too slow for the study",
    notBegun: "You have done nothing wrong. You can open the same link on another device.",
    needed: "Needed",
    found: "Yours",
    width: "Width",
    height: "Height",
    speed: "Speed",
    pixels: "in pixels",
    frames: "in frames a second",
    enlarge: "A laptop or desktop computer is best. On a tablet, it may help to turn it round.",
    quicken: "It may help to close other tabs and programs, and to turn off battery saving.",
    checkAgain: "Check again",
    giveUp: {
      label: "I have no other device",
      title: "End the study here?",
      text: "Without another device you cannot take part, and you will not be able to start again later.",
      cancel: "Go back",
      confirm: "Yes, end it",
    },
  },

  full: {
    title: "This study is full",
    text: "We are sorry, but there is no place left for you. You have done nothing wrong. Thank you for your time.",
  },

  exit: {
    title: "One last step",
    ahead: "There is one last step at the end of this page.",
    follow: "When you have read this page, go back so that your visit is counted.",
    enter: "Enter this code on the site that sent you here, or give it to the researcher.",
    held: "Your recording is still being sent. Please keep this page open. The last step will then appear here.",
    code: "Your code",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "Please copy the code yourself, or write it down.",
    goBack: "Return to the recruiting site",
  },

  paused: {
    title: "The study is paused",
    researcher: "The researcher has paused it for a moment.",
    storage: "There is a technical problem on our side.",
    wait: "Your place is saved. Please keep this page open, and the study will go on by itself.",
  },
};
