// Writes random machines as Rust, for `game.rs` to play.

/** @param {number} seed */
function dice(seed) {
  let state = seed * 2 + 1;
  const below = (/** @type {number} */ count) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor(state / 64) % count;
  };
  /** @type {<T>(items: T[]) => T} */
  const pick = (items) => items[below(items.length)];
  return { below, pick };
}

/**
 * Every condition has a number of its own, by which the log and the page name its arm.
 * @param {ReturnType<typeof dice>} dice
 * @param {string} name It begins each state's name too.
 * @param {string} [inner] A machine for its parent to run.
 */
function machine({ below, pick }, name, inner) {
  const leaves = Array.from({ length: 4 + below(3) }, (_, at) => `${name}${at}`);
  const [rest, parent] = [`${name}Rest`, `${name}Group`];
  const declared = leaves.map(
    (leaf) =>
      leaf +
      pick(["", "", ` lasts(${1 + below(5)})`]) +
      pick(["", "", ` cooldown(${1 + below(4)})`]),
  );
  const watched = [pick(leaves.slice(0, 3)), rest];
  const named = [...leaves, ...leaves, rest].map((it) =>
    watched.includes(it) ? `only ${it}` : it,
  );
  const targets = [...named, "Either", "Steps", "Watch"];
  let conditions = 0;
  const arm = () => {
    const pattern = pick([
      pick(leaves),
      `${leaves[0]} | ${pick(leaves.slice(1))}`,
      parent,
      "Either",
      "Steps",
      "_",
      "_",
    ]);
    const manner = pick(["", "", "", "reset ", "cancel ", "force "]);
    // Only a multi that ends in a catch-all may be forced.
    const action = manner + pick(manner === "force " ? [...named, "Watch"] : targets);
    return `${pattern} if holds("${name}", ${conditions++}) => ${action},`;
  };
  const arms = () => Array.from({ length: 2 + below(3) }, arm).join(" ");
  const passing = inner ? `${parent} => pass(inner),` : "";
  return `
    states!(${leaves.join(" ")}; ${rest});
    multistate::state_machine! {
      #[derive(Debug)]
      pub machine ${name} {
        #[derive(Default)]
        states {
          ${parent}: () ${inner ? `runs(inner: ${inner})` : ""} { ${declared.slice(0, 3)} },
          ${declared.slice(3)},
          ${rest},
        }
        timed${pick(["", " by updates"])};
        multi Either = [${leaves[1]}, ${leaves[3]}];
        sequence Steps = [${leaves[2]}, ${leaves[0]}];
        auto multi Watch = [${watched}];
        default ${pick(["Watch", rest])};
        on Tap { ${arms()} ${passing} _ => ${pick(targets)} }
        on Hold buffer(${1 + below(4)}) { ${arms()} _ => wait }
        on tick { ${pick(leaves)} after(${2 + below(4)}) => ${pick(targets)} }
      }
    }`;
}

/**
 * @param {number} seed
 * @param {number} count
 */
export function randomMachines(seed, count) {
  const rolls = dice(seed);
  const modules = Array.from({ length: count }, (_, at) => {
    return `mod cast${at} { use super::*; ${machine(rolls, "Inner")} }
      mod host${at} { use super::*; use cast${at}::Inner; ${machine(rolls, "Outer", "Inner")} actor!(); }`;
  });
  const actors = modules.map((_, at) => `host${at}::actor`);
  return `${modules.join("\n")}\nconst ACTORS: &[fn(&Inspector, usize) -> Actor] = &[${actors}];\n`;
}
