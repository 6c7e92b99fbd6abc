// Which parts of a style sheet are too new for the oldest browsers, by MDN's compatibility data.
import { createRequire } from "node:module";
import { generate, parse, walk } from "css-tree";

const { api, css, http } = createRequire(import.meta.url)("@mdn/browser-compat-data");

// As the README and index.html state them.
export const OLDEST = { safari_ios: 16.4, safari: 16.4, chrome: 108, firefox: 102 };
export const WASM_POLICY_SUPPORT =
  http.headers["Content-Security-Policy"]["script-src"]["wasm-unsafe-eval"].__compat.support;
export const ADOPTED_SHEETS_SUPPORT = api.Document.adoptedStyleSheets.__compat.support;
const UNITS = [
  [/^[sdl]v/, css.types.length.viewport_percentage_units_small],
  [/^cq/, css.types.length.container_query_length_units],
  [/^r?lh$/, css.types.length.lh],
];

const isPrefixed = (name) => String(name).startsWith("-");

// MDN files a function under the type of its value, at any depth.
function findType(name, types = css.types) {
  const inner = Object.entries(types).filter(([key]) => key !== "__compat");
  return types[name] ?? inner.map(([, more]) => findType(name, more)).find(Boolean);
}

// The entries of MDN's that one node of a style sheet needs.
function features(node, declaration) {
  const property = css.properties[declaration?.property];
  switch (node.type) {
    case "Declaration":
      return [property];
    case "Identifier":
      return [property?.[node.name]];
    case "Operator":
      return declaration?.property === "content" ? [property.alt_text] : [];
    case "Function":
      return [findType(node.name)];
    case "Dimension":
      return UNITS.filter(([units]) => units.test(node.unit)).map(([, feature]) => feature);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [css.selectors[node.name]];
    case "NestingSelector":
      return [css.selectors.nesting];
    case "Atrule":
      return [css["at-rules"][node.name]];
    case "Feature":
      return [css["at-rules"].media[node.name]];
    case "FeatureRange":
      return [css["at-rules"].media.range_syntax];
    default:
      return [];
  }
}

function lacks(browser, feature, mayBePrefixed) {
  const isInTime = ({ version_added, prefix, flags, alternative_name }) =>
    Number.parseFloat(String(version_added).replace("≤", "")) <= OLDEST[browser] &&
    !(flags || alternative_name || (prefix && !mayBePrefixed));
  return ![feature.__compat.support[browser]].flat().some(isInTime);
}

export function tooNew(sheet) {
  const found = new Set();
  walk(parse(sheet, { parseCustomProperty: true }), function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    // What is asked for first, or named for one browser, cannot harm the others.
    if (node.name === "supports" || isPrefixed(node.name ?? node.property)) return this.skip;
    const hasTwin = this.block?.children.some(
      (other) => other.property === `-webkit-${declaration?.property}`,
    );
    for (const feature of features(node, declaration).filter((entry) => entry?.__compat)) {
      if (Object.keys(OLDEST).some((browser) => lacks(browser, feature, hasTwin)))
        found.add(
          declaration ? generate(declaration) : node.block ? `@${node.name}` : generate(node),
        );
    }
  });
  return [...found];
}
