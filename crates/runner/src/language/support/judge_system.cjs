// Loaded before a script, so that Node describes the judge's system under whatever name it is asked.
"use strict";

const os = require("node:os");

Object.defineProperty(process, "platform", { value: "linux" });
Object.defineProperty(os, "EOL", { value: "\n" });
Object.assign(os, { platform: () => "linux", type: () => "Linux" });
require("node:module").syncBuiltinESMExports();
