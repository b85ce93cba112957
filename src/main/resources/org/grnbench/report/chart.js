// Lays out the panels and legend of a Chart together, so that it is saved as one picture.
'use strict';

const MIN_PLOT_WIDTH = 130, LEGEND_ROW = 25, NAME_ROW = 22, GUTTER = 24;

function figureBlock(figure) {
  // Panels that name their rows need no legend, so their styles need not differ from the others'.
  const groups = figure.panels.every(({y}) => y.names.length) ? figure.panels.map(p => [p]) : [figure.panels];
  const names = panels => new Set(panels.flatMap(({series}) => series)
      .filter(({name, mark}) => name && !isGuide(mark)).map(({name}) => name));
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
  const rows = panels.flatMap(({title, x, y, series}) => series
      .filter(({name, mark}) => name || mark !== 'GUIDE')
      .flatMap(({name, mark, points}) => points.map(point => [
        title, name, heading(x), value(x, point.x), heading(y), value(y, point.y),
        point.low, point.high, mark === 'EXTRAPOLATION'])));
  return [['panel', 'series', 'x_axis', 'x', 'y_axis', 'y', 'low', 'high', 'extrapolated'], ...rows];
}

/** The legend and its height. Series that are named on an axis are left out. */
function legendOption({panels}, styles, width) {
  const entries = new Map();
  for (const {y, series} of panels) {
    for (const {name, mark} of series.filter(s => s.name && !y.names.includes(s.name))) {
      entries.set(name, isGuide(mark) ? {name, icon: 'circle', itemStyle: RING}
        : {name, icon: markerOf(styles.get(name)), itemStyle: {color: colourOf(styles.get(name))}});
    }
  }
  let rows = 0, used = width;
  for (const name of entries.keys()) {
    const needed = 15 + textWidth(name, 12);
    if (used + needed > width - 4) [rows, used] = [rows + 1, 0];
    used += needed + 14;
  }
  const legend = {show: rows > 0, data: [...entries.values()], left: 0, top: 2, padding: 2,
    itemWidth: 10, itemHeight: 10, itemGap: 13, textStyle: {color: INK, fontSize: 12}};
  return {legend, top: rows * LEGEND_ROW + 2};
}

/** The room to the left of a panel, for the labels and name of its y axis. */
const marginOf = axis => labelsWidth(axis) + (axis.scale === 'NAMES' ? 12 : 30);

function figureOption(figure, styles, width) {
  const {panels} = figure;
  const widest = Math.max(...panels.map(({y}) => marginOf(y)));
  const fit = Math.max(1, Math.floor(width / (MIN_PLOT_WIDTH + widest + GUTTER)));
  const rows = Math.ceil(panels.length / fit), columns = Math.ceil(panels.length / rows);
  const cellWidth = width / columns;
  const mostNames = Math.max(...panels.map(({y}) => y.names.length));
  const plotHeight = Math.round(panels.every(({y}) => y.names.length) ? NAME_ROW * mostNames + 8
    : Math.max(NAME_ROW * mostNames, Math.min(250, Math.max(185, 0.62 * cellWidth))));
  const head = panels.some(panel => panel.title) ? 28 : 8;
  const cellHeight = head + plotHeight + 48;
  const {legend, top} = legendOption(figure, styles, width);
  const option = {height: top + rows * cellHeight, legend, title: [], grid: [], xAxis: [], yAxis: [], series: []};
  panels.forEach((panel, index) => {
    const margin = marginOf(panel.y);
    addPanel(option, panel, styles, {
      left: Math.round((index % columns) * cellWidth + margin),
      top: top + Math.floor(index / columns) * cellHeight + head,
      width: Math.round(cellWidth - margin - GUTTER),
      height: plotHeight,
    });
  });
  option.tooltip = tooltip(({seriesIndex, data}) => pointLines(option.series[seriesIndex], panels, data.point));
  return option;
}

function addPanel(option, panel, styles, grid) {
  const index = option.grid.push(grid) - 1;
  const points = panel.series.flatMap(series => series.points);
  const barred = panel.y.scale === 'NAMES' ? 'x' : 'y';
  const rules = [];
  for (const [direction, pixels] of [['x', grid.width], ['y', grid.height]]) {
    const ends = direction === barred ? points.filter(p => 'low' in p).flatMap(p => [p.low, p.high]) : [];
    const values = points.map(point => point[direction]).concat(ends);
    const axis = axisOption(panel[direction], direction, values, pixels);
    option[`${direction}Axis`].push({...axis.option, gridIndex: index});
    rules.push(...axis.rules);
  }
  const drawn = panel.series.flatMap(series => markSeries(series, styles.get(series.name) ?? 0, panel));
  for (const series of [...drawn, ruleSeries(rules, barred === 'x')]) {
    option.series.push({...series, xAxisIndex: index, yAxisIndex: index});
  }
  const left = grid.left - (barred === 'x' ? marginOf(panel.y) : 0);
  const width = grid.left + grid.width + 12 - left;
  option.title.push({text: panel.title, left, top: grid.top - 21, padding: 0,
    textStyle: {color: INK, fontSize: 12, fontWeight: 600, width, overflow: 'truncate'}});
}

function pointLines({name, xAxisIndex}, panels, point) {
  const {x, y} = panels[xAxisIndex];
  const barred = y.scale === 'NAMES' ? x : y;
  const line = (axis, value) => `${axis.label || panels[xAxisIndex].title}: ${valueLabel(axis, value)}`
      + (axis === barred && 'low' in point
        ? ` (${valueLabel(axis, point.low)} to ${valueLabel(axis, point.high)})` : '');
  return [name, line(x, point.x), line(y, point.y)].filter(Boolean);
}
