// Draws a NetworkView: its strongest edges, or the neighbourhood of the gene that is searched for.
'use strict';

const LABELLED_HUBS = 14,
  LISTED = 200;

function networkBlock(view) {
  const edges = view.edges.map(([source, target, score, weight]) => ({
    source,
    target,
    score,
    weight: Number(weight),
  }));
  const strongest = edges.slice(0, view.drawn);
  const hubs = [...view.genes.keys()].sort((a, b) => view.degrees[b] - view.degrees[a]);
  let focus = -1,
    shown = strongest;

  const search = element('input', {
    type: 'search',
    placeholder: 'Name of a gene',
    spellcheck: false,
  });
  const side = element('aside');
  const {box, draw, picture} = lazyChart(
    width => graphOption(view, shown, focus, width, box.clientHeight),
    chart => chart.on('click', {dataType: 'node'}, ({data}) => pick(data.gene)),
  );
  const pick = gene => {
    search.value = view.genes[gene];
    search.oninput();
  };
  const link = gene => element('button', {onclick: () => pick(gene)}, view.genes[gene]);

  const list = () => {
    const own = edges.filter(({source, target}) => source === focus || target === focus);
    const text = search.value.trim().toLowerCase();
    side.replaceChildren(
      ...(focus >= 0
        ? edgeList(view, focus, own, link)
        : geneList(
            view,
            hubs.filter(gene => view.genes[gene].toLowerCase().includes(text)),
            text,
            link,
          )),
    );
    return own;
  };
  search.oninput = () => {
    const before = focus;
    focus = findGene(view.genes, search.value);
    const own = list();
    if (focus === before) return;
    const near = new Set(
      own.slice(0, view.neighbours).flatMap(({source, target}) => [source, target]),
    );
    shown =
      focus < 0
        ? strongest
        : [
            ...own.slice(0, view.neighbours),
            ...edges.filter(
              ({source, target}) =>
                source !== focus && target !== focus && near.has(source) && near.has(target),
            ),
          ].slice(0, view.drawn);
    node.querySelector('figcaption span').textContent =
      focus < 0 ? view.title : `Neighbours of ${view.genes[focus]}`;
    draw();
  };
  list();

  const rows = () => [
    ['source', 'target', 'score', 'weight'],
    ...shown.map(({source, target, score, weight}) => [
      view.genes[source],
      view.genes[target],
      score,
      isNaN(weight) ? '' : weight,
    ]),
  ];
  const content = element(
    'div',
    {},
    element('label', {}, 'Find', search),
    element('div', {className: 'network'}, box, side),
  );
  const node = framed(view, content, {SVG: picture, CSV: () => csv(rows())});
  return node;
}

/** The gene of exactly this name, or else the first that differs from it only in case; or -1. */
function findGene(genes, text) {
  const loose = text.trim().toLowerCase();
  const exact = genes.indexOf(text);
  return exact >= 0 ? exact : genes.findIndex(gene => gene.toLowerCase() === loose);
}

const plainLabel = value => (isNaN(value) ? '' : valueLabel({unit: 'NONE'}, value));

function geneList(view, genes, text, link) {
  const rows = genes
    .slice(0, LISTED)
    .map(gene => [{text: link(gene)}, {text: plainLabel(view.degrees[gene])}]);
  const cut =
    genes.length > LISTED ? ` The first ${LISTED} of ${plainLabel(genes.length)} are listed.` : '';
  const lead = !genes.length
    ? 'No gene has such a name.'
    : (text
        ? 'Genes that match, those with most edges first.'
        : 'Hubs: the genes with most edges first.') + cut;
  return [
    element('p', {className: 'note'}, lead),
    table([{name: 'Gene'}, {name: 'Edges', numeric: true}], rows),
  ];
}

function edgeList(view, gene, own, link) {
  const degree = view.degrees[gene],
    listed = own.slice(0, LISTED);
  const drawn = Math.min(own.length, view.neighbours);
  const lead =
    `${view.genes[gene]} has ${plainLabel(degree)} ${degree === 1 ? 'edge' : 'edges'}.` +
    (drawn < degree
      ? ` Of these, the strongest ${drawn} are drawn and ${listed.length} listed.`
      : '');
  const rows = listed.map(({source, target, score, weight}) => [
    {
      text: link(source === gene ? target : source),
      detail: view.directed && (source === gene ? 'target' : 'regulator'),
    },
    {text: plainLabel(score)},
    {text: plainLabel(weight)},
  ]);
  const columns = [{name: 'Gene'}, {name: 'Score', numeric: true}, {name: 'Weight', numeric: true}];
  return [element('p', {className: 'note'}, lead), table(columns, rows)];
}

function graphOption(view, edges, focus, width, height) {
  if (!edges.length)
    return {title: {text: 'No edge to draw', left: 'center', top: 'middle', textStyle: TICK}};
  const genes = [...new Set(edges.flatMap(e => [e.source, e.target]))];
  const place = new Map(genes.map((gene, index) => [gene, index]));
  const byDegree = [...genes].sort((a, b) => view.degrees[b] - view.degrees[a]);
  const share = gene => view.degrees[gene] / (view.degrees[byDegree[0]] || 1);
  const labelled = new Set(genes.length <= 80 ? genes : byDegree.slice(0, LABELLED_HUBS));
  const room = Math.min(width, height) / Math.sqrt(genes.length + 6);
  const positions = layOut(
    genes.length,
    edges.map(e => [place.get(e.source), place.get(e.target)]),
  );
  const xs = stretch(
    positions.map(([x]) => x),
    width - 80,
  );
  const ys = stretch(
    positions.map(([, y]) => y),
    height - 60,
  );
  const data = genes.map((gene, index) => ({
    gene,
    name: String(gene),
    x: xs[index],
    y: ys[index],
    symbolSize: Math.min(10, Math.max(3.5, room / 8)) * (1 + 2 * Math.sqrt(share(gene))),
    itemStyle: {
      color: gene === focus ? COLOURS[4] : labelled.has(gene) ? INK : '#7d8793',
      borderColor: '#fff',
      borderWidth: 0.8,
    },
    label: {show: labelled.has(gene)},
  }));
  const links = edges.map((edge, rank) => ({
    edge,
    source: place.get(edge.source),
    target: place.get(edge.target),
    lineStyle: {
      color: isNaN(edge.weight) ? SOFT : COLOURS[edge.weight < 0 ? 1 : 0],
      type: edge.weight < 0 ? [4, 2] : 'solid',
      width: 2 - rank / edges.length,
    },
  }));
  const tip = ({data: {gene, edge}}) =>
    edge
      ? [
          `${view.genes[edge.source]} ${view.directed ? '→' : '–'} ${view.genes[edge.target]}`,
          `Score: ${plainLabel(edge.score)}`,
          ...(isNaN(edge.weight) ? [] : [`Weight: ${plainLabel(edge.weight)}`]),
        ]
      : [view.genes[gene], `Edges: ${plainLabel(view.degrees[gene])}`];
  return {
    tooltip: tooltip(tip),
    series: [
      {
        type: 'graph',
        layout: 'none',
        roam: true,
        data,
        links,
        left: 40,
        top: 30,
        width: width - 80,
        height: height - 60,
        edgeSymbol: ['none', view.directed ? 'arrow' : 'none'],
        edgeSymbolSize: 6,
        lineStyle: {opacity: 0.7, curveness: view.directed ? 0.1 : 0},
        label: {
          position: 'top',
          distance: 2,
          color: INK,
          fontSize: 11,
          textBorderColor: '#fff',
          textBorderWidth: 3,
          formatter: ({data: {gene}}) => view.genes[gene],
        },
        labelLayout: {hideOverlap: true},
      },
    ],
  };
}

/** Spreads coordinates over a length. ECharts would do it, but would squash the nodes as well. */
function stretch(values, length) {
  const min = Math.min(...values),
    max = Math.max(...values);
  return values.map(value => (length * (value - min)) / (max - min || 1));
}

/** Runs ECharts' force layout off screen from a fixed start, so that the picture can be fitted to its box. */
function layOut(count, links) {
  const scratch = echarts.init(null, null, {renderer: 'svg', ssr: true, width: 1000, height: 1000});
  const spiral = i => ({
    x: 500 + 20 * Math.sqrt(i) * Math.cos(2.4 * i),
    y: 500 + 20 * Math.sqrt(i) * Math.sin(2.4 * i),
  });
  scratch.setOption({
    animation: false,
    series: [
      {
        type: 'graph',
        layout: 'force',
        force: {layoutAnimation: false, repulsion: 60, edgeLength: 20, gravity: 0.15},
        data: Array.from({length: count}, (_, i) => spiral(i)),
        links: links.map(([source, target]) => ({source, target})),
      },
    ],
  });
  const nodes = scratch.getModel().getSeriesByIndex(0).getData();
  const positions = Array.from({length: count}, (_, i) => nodes.getItemLayout(i));
  scratch.dispose();
  return positions;
}
