// Does what the first word of its input says.
const depth = (left) => (left ? depth(left - 1) + 1 : 0);
const word = require("fs").readFileSync("/dev/stdin", "utf8").trim();
const blocks = [];
while (word === "spin") {}
if (word === "sleep") setTimeout(() => {}, 600000);
while (word === "flood") console.log("flood flood flood");
while (word === "eat") blocks.push(Buffer.alloc(1 << 20, 1));
if (word === "crash") blocks[1].length;
if (word === "recurse") console.log(depth(100000));
if (word === "greet") console.log("구슬");
if (word === "stray") require("child_process").execSync("sleep 600 & echo $!", { stdio: "inherit" });
