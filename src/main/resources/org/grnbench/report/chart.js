// Lays out the panels and legend of a Chart together, so that it is saved as one picture.
'use strict';

const MIN_PLOT_WIDTH = 130,
  LEGEND_ROW = 25,
  NAME_ROW = 22,
  GUTTER = 24;

function figureBlock(figure) {
  // Panels that name their rows need no legend, so their styles need not differ from the others'.
  const groups = figure.panels.every(({y}) => y.names.length)
    ? figure.panels.map(p => [p])
    : [figure.panels];
  const names = panels =>
    new Set(
      panels
        .flatMap(({series}) => series)
        .filter(({name, mark}) => name && !isGuide(mark))
        .map(({name}) => name),
    );
  const styles = new Map(groups.flatMap(panels => [...stylesFor([...names(panels)])]));
  const {box, picture} = lazyChart(width => figureOption(figure, styles, width));
  box.setAttribute('role', 'img');
  box.setAttribute('aria-label', figure.title);
  const node = framed(figure, box, {SVG: picture, CSV: () => csv(figureRows(figure))});
  node.classList.toggle('half', figure.panels.length === 1);
  return node;
}

function figureRows({panels}) {
  const heading = axis => axis.label + {NONE: '', SECONDS: ' (s)', BYTES: ' (B)'}[axis.unit];
  const value = (axis, v) => (axis.scale === 'NAMES' ? axis.names[v] : v);
  const rows = panels.flatMap(({title, x, y, series}) =>
    series
      .filter(({name, mark}) => name || mark !== 'GUIDE')
      .flatMap(({name, mark, points}) =>
        points.map(point => [
          title,
          name,
          heading(x),
          value(x, point.x),
          heading(y),
          value(y, point.y),
          point.low,
          point.high,
          mark === 'EXTRAPOLATION',
        ]),
      ),
  );
  return [
    ['panel', 'series', 'x_axis', 'x', 'y_axis', 'y', 'low', 'high', 'extrapolated'],
    ...rows,
  ];
}

/** The legend and its height. Series that are named on an axis are left out. */
function legendOption({panels}, styles, width) {
  const entries = new Map();
  for (const {y, series} of panels) {
    for (const {name, mark} of series.filter(s => s.name && !y.names.includes(s.name))) {
      entries.set(
        name,
        isGuide(mark)
          ? {name, icon: 'circle', itemStyle: RING}
          : {
              name,
              icon: markerOf(styles.get(name)),
              itemStyle: {color: colourOf(styles.get(name))},
            },
      );
    }
  }
  let rows = 0,
    used = width;
  for (const name of entries.keys()) {
    const needed = 15 + textWidth(name, 12);
    if (used + needed > width - 4) [rows, used] = [rows + 1, 0];
    used += needed + 14;
  }
  const legend = {
    show: rows > 0,
    data: [...entries.values()],
    left: 0,
    top: 2,
    padding: 2,
    itemWidth: 10,
    itemHeight: 10,
    itemGap: 13,
    textStyle: {color: INK, fontSize: 12},
  };
  return {legend, height: rows * LEGEND_ROW + 2};
}

/** The room to the left of each panel, for the labels and name of its y axis. */
const marginOf = panels =>
  Math.max(...panels.map(({y}) => labelsWidth(y) + (y.scale === 'NAMES' ? 12 : 30)));

/** As many columns as fit, evened out; or a row for each run of titles that start alike. */
function columnCount(panels, width) {
  const fit = Math.max(1, Math.floor(width / (MIN_PLOT_WIDTH + marginOf(panels) + GUTTER)));
  const starts = new Set(panels.map(({title}) => title.split(' ')[0])),
    run = panels.length / starts.size;
  if (Number.isInteger(run) && run > 1 && run <= fit) return run;
  return Math.ceil(panels.length / Math.ceil(panels.length / fit));
}

function figureOption(figure, styles, width) {
  const {panels} = figure;
  const columns = columnCount(panels, width);
  const cellWidth = width / columns;
  const head = panels.some(panel => panel.title) ? 28 : 8;
  const heightOf = ({x, y}) =>
    y.scale === 'NAMES'
      ? NAME_ROW * y.names.length + 8
      : Math.round(Math.min(x.scale === 'SHARE' ? 340 : 250, Math.max(185, 0.62 * cellWidth)));
  const {legend, height} = legendOption(figure, styles, width);
  const option = {height, legend, title: [], grid: [], xAxis: [], yAxis: [], series: []};
  for (let first = 0; first < panels.length; first += columns) {
    const row = panels.slice(first, first + columns);
    const plot = {top: option.height + head, height: Math.max(...row.map(heightOf))};
    for (const [column, panel] of row.entries()) {
      addPanel(option, panel, panels, styles, {
        ...plot,
        left: Math.round(column * cellWidth + marginOf(panels)),
        width: Math.round(cellWidth - marginOf(panels) - GUTTER),
      });
    }
    option.height += head + plot.height + 48;
  }
  option.tooltip = tooltip(({seriesIndex, data}) => {
    const {name, xAxisIndex} = option.series[seriesIndex];
    return pointLines(name, panels[xAxisIndex], data.point);
  });
  return option;
}

/** The direction in which a panel's error bars lie. */
const barredIn = panel => (panel.y.scale === 'NAMES' ? 'x' : 'y');

/** The values that an axis must hold. Panels of one share get one range, so that they compare. */
function axisValues(panel, direction, panels) {
  const {scale, label} = panel[direction];
  const alike =
    scale === 'SHARE' ? panels.filter(other => other[direction].label === label) : [panel];
  return alike
    .flatMap(({series}) => series)
    .flatMap(({points}) => points)
    .flatMap(point =>
      direction === barredIn(panel) && 'low' in point
        ? [point[direction], point.low, point.high]
        : point[direction],
    );
}

function addPanel(option, panel, panels, styles, grid) {
  const index = option.grid.push(grid) - 1;
  const rules = [];
  for (const [direction, pixels] of [
    ['x', grid.width],
    ['y', grid.height],
  ]) {
    const axis = axisOption(
      panel[direction],
      direction,
      axisValues(panel, direction, panels),
      pixels,
    );
    option[`${direction}Axis`].push({...axis.option, gridIndex: index});
    rules.push(...axis.rules);
  }
  const inRows = panel.y.scale === 'NAMES';
  const drawn = panel.series.flatMap(series =>
    markSeries(series, styles.get(series.name) ?? 0, panel),
  );
  for (const series of [...drawn, ruleSeries(rules, inRows)]) {
    option.series.push({...series, xAxisIndex: index, yAxisIndex: index});
  }
  const left = grid.left - (inRows ? marginOf(panels) : 0);
  const width = grid.left + grid.width + 12 - left;
  option.title.push({
    text: panel.title,
    left,
    top: grid.top - 21,
    padding: 0,
    textStyle: {color: INK, fontSize: 12, fontWeight: 600, width, overflow: 'truncate'},
  });
}

function pointLines(name, panel, point) {
  const line = direction => {
    const label = value => valueLabel(panel[direction], value);
    const bar =
      direction === barredIn(panel) && 'low' in point
        ? ` (${label(point.low)} to ${label(point.high)})`
        : '';
    return `${panel[direction].label}: ${label(point[direction])}${bar}`;
  };
  return panel.y.scale === 'NAMES'
    ? [panel.y.names[point.y], line('x')]
    : [name, line('x'), line('y')].filter(Boolean);
}
