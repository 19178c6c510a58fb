// Reads {options, schemas, cases} and prints Ajv's verdict on each case, a [name, data] pair.
const Ajv = require("ajv/dist/2020");

const { options, schemas, cases } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const ajv = new Ajv({ ...options, schemas });
console.log(JSON.stringify(cases.map(([name, data]) => ajv.validate(name, data))));
