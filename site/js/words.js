// What only the static site has to say.

/** @import { Lang } from "../types.js" */

/** @typedef {typeof en} Words */

const en = {
  /** @param {string} label */
  unavailable: (label) =>
    `${label} does not run in a browser, so this site cannot judge it. Run it in your own editor on the boards ` +
    "to try by hand, or on any that you draw under Board, and compare the answers.",
  noPyPy: "PyPy does not run in a browser. Choose Python 3, which gives the same answers more slowly.",
  notices: {
    python:
      "Runs in your browser, on Python 3.14. Times are not a real judge's, so the time limit is longer.",
    node:
      "Runs in your browser, with a stand-in for Node's input and output. Times are not a real judge's, " +
      "so the time limit is longer, and memory is not limited.",
    wasm:
      "Runs in your browser, on Clang and libc++ rather than GCC. An exception cannot be caught. " +
      "Times are not a real judge's, so the time limit is longer.",
  },
  downloading: "Downloading the judge's tools, only this once",
  notDownloaded: "A part of this site could not be downloaded. Check the connection, and try again.",
  /** @param {number} seconds */
  stalled: (seconds) =>
    `A download has brought nothing for ${seconds} s. Check the connection, and try again.`,
  /** @param {string} what */
  lacks: (what) =>
    `The program uses ${what}, which a browser does not have, so it was not judged. Write that part without it, and judge again.`,
  threw:
    "The program throws an exception and has a catch. Exceptions cannot be caught in a browser, so it was not judged. " +
    "Use a return value in their place, and judge again.",
  /** @param {string} cause */
  broken: (cause) => `The browser could not go on, so nothing is known of the program. (${cause})`,
  cancelled: "Cancelled.",
  starting: "Starting",
  forgotten: "That judging is no longer kept. Judge again.",
};

/** @type {Words} */
const ko = {
  unavailable: (label) =>
    `${label} 프로그램은 브라우저에서 실행할 수 없어 이 사이트에서는 채점하지 못합니다. 쓰던 편집기에서 ` +
    "'직접 넣어 볼 보드'나 보드 화면에서 그린 보드를 입력해 정답과 비교해 보세요.",
  noPyPy: "PyPy는 브라우저에서 실행할 수 없습니다. 조금 느리지만 답은 같은 Python 3을 고르세요.",
  notices: {
    python:
      "브라우저 안의 Python 3.14로 실행합니다. 실행 시간이 실제 채점기와 달라서 시간 제한을 더 길게 둡니다.",
    node:
      "Node의 입출력을 흉내 내어 브라우저 안에서 실행합니다. 실행 시간이 실제 채점기와 달라서 시간 제한을 더 길게 두고, " +
      "메모리는 제한하지 않습니다.",
    wasm:
      "GCC 대신 Clang과 libc++로 브라우저 안에서 실행합니다. 예외를 catch로 잡을 수는 없습니다. " +
      "실행 시간이 실제 채점기와 달라서 시간 제한을 더 길게 둡니다.",
  },
  downloading: "채점 도구를 내려받는 중 (처음 한 번만)",
  notDownloaded: "사이트의 일부를 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.",
  stalled: (seconds) => `내려받기가 ${seconds}초 동안 멈춰 있습니다. 인터넷 연결을 확인하고 다시 시도하세요.`,
  lacks: (what) =>
    `프로그램이 브라우저에 없는 기능(${what})을 써서 채점하지 못했습니다. 그 기능을 쓰지 않도록 고친 뒤 다시 채점하세요.`,
  threw:
    "프로그램이 예외를 던지고 catch를 씁니다. 브라우저에서는 예외를 잡을 수 없어 채점하지 못했습니다. " +
    "예외 대신 반환값을 쓰도록 고친 뒤 다시 채점하세요.",
  broken: (cause) => `브라우저가 작업을 계속하지 못해서 프로그램에 대해서는 알 수 없습니다. (${cause})`,
  cancelled: "취소했습니다.",
  starting: "시작하는 중",
  forgotten: "그 채점 결과는 더 이상 남아 있지 않습니다. 다시 채점하세요.",
};

/** @type {Record<Lang, Words>} */
export const WORDS = { en, ko };
