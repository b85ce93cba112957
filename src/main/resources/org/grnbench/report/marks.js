// ECharts series for a Chart.Series. Each name has a colour and a marker of its own.
'use strict';

// The palettes of Okabe and Ito and of Paul Tol, both made for colour-blind readers.
const COLOURS = [
  '#0072b2',
  '#d55e00',
  '#009e73',
  '#cc79a7',
  '#e69f00',
  '#222222',
  '#56b4e9',
  '#882255',
  '#999933',
  '#332288',
  '#44aa99',
  '#888888',
  '#117733',
];
const MARKERS = [
  'circle',
  'rect',
  'triangle',
  'diamond',
  'path://M0 0H10L5 10Z',
  'path://M3.5 0H6.5V3.5H10V6.5H6.5V10H3.5V6.5H0V3.5H3.5Z',
  'path://M2 0L5 3L8 0L10 2L7 5L10 8L8 10L5 7L2 10L0 8L3 5L0 2Z',
  'path://M0 0L10 5L0 10Z',
  'path://M10 0L0 5L10 10Z',
  'path://M5 0L6.4 3.4L10 3.8L7.3 6.3L8.1 10L5 8.1L1.9 10L2.7 6.3L0 3.8L3.6 3.4Z',
  'path://M0 0H10L0 10H10Z',
  'path://M0 0V10L10 0V10Z',
  'path://M0 0H10V10Z',
  'path://M0 0V10H10Z',
];
const RING = {color: '#fff', borderColor: SOFT, borderWidth: 1};
const pageStyles = new Map();

const isGuide = mark => mark === 'GUIDE' || mark === 'FRONT';

/** Gives distinct styles to the names of one figure, keeping those they had earlier in the page. */
function stylesFor(names) {
  const chosen = new Map(),
    taken = new Set();
  const take = (name, style) => {
    chosen.set(name, style);
    taken.add(style);
  };
  for (const name of names) {
    if (pageStyles.has(name) && !taken.has(pageStyles.get(name))) take(name, pageStyles.get(name));
  }
  for (const name of names.filter(name => !chosen.has(name))) {
    let style = 0;
    while (taken.has(style)) style++;
    take(name, style);
    if (!pageStyles.has(name)) pageStyles.set(name, style);
  }
  return chosen;
}

const colourOf = style => COLOURS[style % COLOURS.length];
const markerOf = style => MARKERS[style % MARKERS.length];

/** Returns the series that draw one Chart.Series: its marks, then its error bars. */
function markSeries({name, mark, points}, style, panel) {
  const color = isGuide(mark) ? SOFT : colourOf(style);
  const size = markerOf(style) === 'rect' ? 6 : markerOf(style) === 'circle' ? 7 : 8;
  const data = points.map(point => ({value: [point.x, point.y], point}));
  const line = {
    name,
    data,
    type: 'line',
    symbol: markerOf(style),
    symbolSize: size,
    showAllSymbol: true,
    itemStyle: {color},
    lineStyle: {color, width: 1.5},
    emphasis: {focus: 'none'},
    z: 8,
  };
  const dashed = {color, width: 1, type: [4, 3]};
  const stride = points.length <= 12 ? 1 : Math.ceil(points.length / 4);
  const kinds = {
    LINE: line,
    CURVE: {
      ...line,
      symbolSize: (_, {dataIndex}) => ((dataIndex + 2 * style) % stride ? 0 : size - 1),
    },
    POINTS: {...line, symbolSize: size + 2, lineStyle: {width: 0}},
    EXTRAPOLATION: {
      ...line,
      lineStyle: dashed,
      z: 6,
      data: data.map(item => ({
        ...item,
        itemStyle: {color: '#fff', borderColor: color, borderWidth: 1.2},
      })),
    },
    FRONT: {
      ...line,
      step: 'end',
      symbol: 'circle',
      symbolSize: 17,
      lineStyle: dashed,
      silent: true,
      z: 6,
      itemStyle: RING,
    },
    GUIDE: {
      ...line,
      symbol: 'none',
      lineStyle: dashed,
      silent: true,
      z: 6,
      markLine:
        panel.y.scale === 'NAMES'
          ? {
              silent: true,
              symbol: 'none',
              label: {show: false},
              lineStyle: dashed,
              data: [{xAxis: points[0].x}],
            }
          : undefined,
    },
    STEMS: {...line, lineStyle: {width: 0}},
  };
  const ranged =
    mark === 'STEMS'
      ? points.map(point => ({...point, low: 0, high: point.y}))
      : points.filter(point => 'low' in point);
  return ranged.length ? [kinds[mark], errorBars(name, ranged, color, panel)] : [kinds[mark]];
}

function errorBars(name, points, color, panel) {
  const level = panel.y.scale === 'NAMES';
  const log = (level ? panel.x : panel.y).scale === 'LOG';
  const end = (point, value) => {
    const shown = log ? Math.max(value, 1e-30) : value; // a bar that reaches 0 runs off the panel
    return level ? [shown, point.y] : [point.x, shown];
  };
  const renderItem = ({dataIndex}, api) => {
    const point = points[dataIndex];
    const [a, b] = [point.low, point.high].map(value => api.coord(end(point, value)));
    const cap = ([x, y]) => (level ? `M${x} ${y - 3}v6` : `M${x - 3} ${y}h6`);
    return {
      type: 'path',
      shape: {pathData: `M${a}L${b}${cap(a)}${cap(b)}`},
      style: {stroke: color, fill: null, lineWidth: 1, opacity: level ? 1 : 0.65},
    };
  };
  const data = points.map(({x, y, low, high}) => [x, y, low, high]);
  const encode = level ? {x: [0, 2, 3], y: 1} : {x: 0, y: log ? 1 : [1, 2, 3]};
  return {
    name,
    type: 'custom',
    data,
    encode,
    renderItem,
    clip: true,
    silent: true,
    itemStyle: {color},
    z: 7,
  };
}
