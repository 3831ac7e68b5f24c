// Draws a graph as in the TopicRank paper's Figure 2: vertices sized by score, edges by weight.
// The graph is complete, so a force layout would clump. On an ellipse no label hides another.

import { onPoint, svg } from "./dom.js";

const WIDE = { width: 960, height: 480, radiusX: 250, radiusY: 172, letters: 30 };
const NARROW = { width: 420, height: 580, radiusX: 78, radiusY: 225, letters: 14 };
const EDGES_PER_VERTEX = 3;

const shorten = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

export function drawGraph({ nodes, edges }, room, point) {
  const { width, height, radiusX, radiusY, letters } = room < 600 ? NARROW : WIDE;
  const places = new Map(
    chain(nodes, edges).map((node, index) => {
      const angle = (2 * Math.PI * index) / nodes.length - Math.PI / 2;
      return [node.id, { x: width / 2 + radiusX * Math.cos(angle), y: height / 2 + radiusY * Math.sin(angle), angle }];
    }),
  );
  const strongest = edges.toSorted((a, b) => b.weight - a.weight).slice(0, EDGES_PER_VERTEX * nodes.length);
  const lines = strongest.map(({ source, target, weight }) => {
    const [from, to, share] = [places.get(source), places.get(target), weight / strongest[0].weight];
    const look = { "stroke-width": 0.6 + 7 * share, opacity: 0.2 + 0.5 * share };
    return svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...look }, svg("title", {}, `Weight ${weight.toFixed(3)}`));
  });
  const radius = (node) => 5 + 19 * Math.sqrt(node.score / nodes[0].score);
  const vertices = nodes.map((node) => vertex(node, places.get(node.id), radius(node), letters, point));
  return svg("svg", { viewBox: `0 0 ${width} ${height}` }, ...lines, ...vertices);
}

// Orders vertices so that each is followed by the one most strongly tied to it.
function chain(nodes, edges) {
  const weights = new Map(edges.flatMap((e) => [[`${e.source} ${e.target}`, e.weight], [`${e.target} ${e.source}`, e.weight]]));
  const [ordered, left] = [nodes.slice(0, 1), nodes.slice(1)];
  while (left.length) {
    const tie = (node) => weights.get(`${ordered.at(-1).id} ${node.id}`) ?? 0;
    ordered.push(left.sort((a, b) => tie(b) - tie(a)).shift());
  }
  return ordered;
}

function vertex(node, { x, y, angle }, radius, letters, point) {
  const side = Math.abs(Math.cos(angle)) < 0.1 ? 0 : Math.sign(Math.cos(angle));
  const others = shorten(node.members.slice(1).join("; "), letters + 3);
  const labelX = x + side * (radius + 6);
  const labelY = side ? y + (others ? -2 : 5) + 12 * Math.sin(angle) : y + (Math.sin(angle) < 0 ? -radius - (others ? 22 : 8) : radius + 18);
  const label = svg(
    "text",
    { x: labelX, y: labelY, "text-anchor": ["end", "middle", "start"][side + 1] },
    shorten(node.label, letters),
    svg("tspan", { x: labelX, dy: 15 }, others),
  );
  const title = svg("title", {}, `${node.members.slice(0, 20).join("; ")} (score ${node.score.toPrecision(3)})`);
  const group = svg("g", { tabindex: 0, role: "img" }, title, svg("circle", { cx: x, cy: y, r: radius }), label);
  onPoint(group, () => point(node, group));
  return group;
}
