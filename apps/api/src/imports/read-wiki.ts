// A wiki's source, as the web page that it would show. Only what bears on a table's cells is turned.

const OPENS_A_TABLE = /^:*\{\|/m;
const UNSHOWN =
  /<!--[\s\S]*?-->|<ref\b[^>]*\/>|<ref\b[^>]*>[\s\S]*?<\/ref>|\[\[(file|image|fichier|immagine|datei|bild|archivo):[^\]]*\]\]|'{2,5}/gi;
const UNSHOWN_TEMPLATE = /^(flag ?icon|flagg|drapeau|bandiera|bandera|efn|refn|ref|note|sfn|sup)\b/i;
/** These show their last parameter. Most others show their first. */
const WRAPPER = /^(sort|colou?r|font ?colou?r|lang)$/i;

export function isWiki(text: string): boolean {
  return OPENS_A_TABLE.test(text);
}

export function wikiAsHtml(source: string): string {
  return withoutTemplates(withoutLinks(source.replace(UNSHOWN, "")))
    .split("\n")
    .map((written) => {
      const line = written.trim();
      if (OPENS_A_TABLE.test(line)) return "<table><tr>";
      if (line.startsWith("=")) return line.replace(/^=+(.+?)=+$/, "<h2>$1</h2>");
      if (line.startsWith("|}")) return "</table>";
      if (line.startsWith("|-")) return "<tr>";
      if (line.startsWith("|+")) return `<caption>${line.slice(2).split("|").at(-1)}</caption>`;
      if (!/^[|!]/.test(line)) return line;
      return line
        .slice(1)
        .split(line.startsWith("!") ? /!!|\|\|/ : "||")
        .map(cell)
        .join("");
    })
    .join("\n");
}

/** A single bar parts a cell's attributes from its text. */
function cell(written: string): string {
  const [, attributes = "", text = written] = /^([^|]*)\|(.*)$/.exec(written) ?? [];
  const spans = attributes.match(/(col|row)span ?= ?"?\d+"?/gi) ?? [];
  // A template with no parameter is a country's flag beside a name, and the cell's word where it is alone.
  const shown = text.replace(/⟦.*?⟧/g, "").trim() || text.replace(/[⟦⟧]/g, "");
  return `<td ${spans.join(" ").replaceAll('"', "")}>${shown}`;
}

function withoutLinks(text: string): string {
  return text.replace(/\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|\[https?:\S+ ([^\]]*)\]/g, "$1$2");
}

/** From the innermost out. */
function withoutTemplates(text: string): string {
  const shown = text.replace(/\{\{([^{}]*)\}\}/g, (_, inside: string) => {
    const [name = "", ...given] = inside.split("|").map((part) => part.trim());
    const parameters = given.filter((part) => !/^\p{L}[\w -]*=/u.test(part));
    if (UNSHOWN_TEMPLATE.test(name)) return "";
    if (/^sortname$/i.test(name)) return parameters.slice(0, 2).join(" ");
    return parameters.at(WRAPPER.test(name) ? -1 : 0) ?? `⟦${name}⟧`;
  });
  return shown === text ? text : withoutTemplates(shown);
}
