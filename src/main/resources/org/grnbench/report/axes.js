// ECharts axes for a Chart.Axis, and the labels of their values.
'use strict';

const STEPS = {
  NONE: [[1, '']],
  SECONDS: [
    [1e-9, ' ns'],
    [1e-6, ' µs'],
    [1e-3, ' ms'],
    [1, ' s'],
  ],
  BYTES: [' B', ' kB', ' MB', ' GB', ' TB'].map((suffix, power) => [1024 ** power, suffix]),
};
const TICK = {color: SOFT, fontSize: 11};
const NAME_WIDTH = 190;

function valueLabel(axis, value) {
  if (axis.scale === 'NAMES') return axis.names[value];
  const steps = STEPS[axis.unit];
  const [size, suffix] = steps.findLast(([size]) => value >= 0.99995 * size) ?? steps[0];
  const shown = Number((value / size).toPrecision(Number.isInteger(value / size) ? 7 : 4));
  const extreme = shown && (Math.abs(shown) < 1e-3 || Math.abs(shown) >= 1e7);
  return (
    (extreme
      ? shown.toExponential().replace('+', '')
      : shown.toLocaleString('en-US', {maximumSignificantDigits: 7})) + suffix
  );
}

const textWidth = (text, size) => echarts.format.getTextRect(text, `${size}px ${FONT}`).width;

/** The width that the labels of a vertical axis need. */
function labelsWidth(axis) {
  if (axis.scale !== 'NAMES') return axis.scale === 'SHARE' ? 30 : 44;
  return Math.min(NAME_WIDTH, Math.max(0, ...axis.names.map(name => textWidth(name, 12))));
}

const extent = values => [
  values.reduce((a, b) => Math.min(a, b)),
  values.reduce((a, b) => Math.max(a, b)),
];

/** A range of at most `most` round steps that holds the values, but never passes 0 or 1. */
function shareRange(values, most) {
  const [low, high] = values.length ? extent(values) : [0, 1];
  for (const parts of [200, 100, 50, 20, 10, 5, 4]) {
    const from = Math.max(0, Math.floor(low * parts)),
      to = Math.min(parts, Math.ceil(high * parts));
    if (from < to && to - from <= most)
      return {min: from / parts, max: to / parts, interval: 1 / parts};
  }
  return {min: 0, max: 1, interval: 0.5};
}

/** The range of the values, with a margin at each end, widened about its middle to `least`. */
function paddedRange(values, least) {
  if (!values.length) return [0, 1];
  const [low, high] = extent(values);
  const pad = Math.max(0.05 * (high - low), (least - (high - low)) / 2) || 0.5;
  return [low - pad, high + pad];
}

/** Round values for a log axis: the finest pattern whose ticks are `gap` powers of ten apart. */
function logTicks(min, max, gap, unit) {
  const patterns = [
    [1, 1.5, 2, 3, 4, 5, 6, 8],
    [1, 2, 5],
    [1, 3],
  ];
  const multiples = patterns[[0.08, 0.3, 0.47].findIndex(closest => closest >= gap)] ?? [1];
  const stride = Math.ceil(gap),
    ticks = [];
  for (
    let power = stride * Math.floor(Math.log10(min) / stride - 1);
    10 ** power <= max;
    power += stride
  ) {
    const binary = unit === 'BYTES' ? 1.024 ** Math.floor(power / 3) : 1;
    ticks.push(...multiples.map(m => m * 10 ** power * binary).filter(v => v >= min && v <= max));
  }
  const inner = share => Number((min * (max / min) ** share).toPrecision(2));
  return ticks.length >= 2 ? ticks : [inner(0.2), inner(0.8)];
}

/**
 * Returns the option of a horizontal ('x') or vertical ('y') axis, and the rules that stand in for
 * the ticks of a log axis, where ECharts would mark only whole powers of ten.
 */
function axisOption(axis, direction, values, pixels) {
  const vertical = direction === 'y';
  const label = value => valueLabel(axis, value);
  const most = Math.min(8, Math.max(2, Math.floor(pixels / (vertical ? 30 : 46))));
  const option = {
    name: axis.label,
    nameLocation: 'middle',
    nameGap: vertical ? labelsWidth(axis) + 14 : 27,
    nameTextStyle: {color: INK, fontSize: 12},
    axisLine: {show: true, onZero: false, lineStyle: {color: GREY}},
    axisTick: {show: false},
    axisLabel: {...TICK, formatter: label, hideOverlap: true},
    splitLine: {show: true, lineStyle: {color: GRID}},
    splitNumber: Math.min(5, most),
  };
  let rules = [];
  if (axis.scale === 'NAMES') {
    Object.assign(option, {type: 'category', data: axis.names.map((_, i) => i), inverse: vertical});
    option.splitLine.show = false;
    if (vertical) {
      option.name = '';
      Object.assign(option.axisLabel, {
        color: INK,
        fontSize: 12,
        width: NAME_WIDTH,
        overflow: 'truncate',
        interval: 0,
      });
    }
  } else if (axis.scale === 'SHARE') {
    Object.assign(option, {type: 'value', ...shareRange(values, most)});
  } else if (axis.scale === 'LOG') {
    // Costs span at least a factor of five, so that a small difference looks small.
    const powers = values.filter(value => value > 0).map(Math.log10);
    const [low, high] = paddedRange(powers, axis.unit === 'NONE' ? 0.1 : 0.7);
    const min = 10 ** low,
      max = 10 ** high,
      gap = ((high - low) * (vertical ? 24 : 50)) / pixels;
    Object.assign(option, {
      type: 'log',
      min,
      max,
      axisLabel: {show: false},
      splitLine: {show: false},
    });
    // A few sizes are their own ticks, if there is room for them.
    const own = [...new Set(values)].filter(value => value > 0).sort((a, b) => a - b);
    const roomy = own.every((value, i) => !i || Math.log10(value / own[i - 1]) >= 0.8 * gap);
    const sizes =
      !vertical &&
      axis.unit === 'NONE' &&
      own.length > 1 &&
      roomy &&
      own.every(value => value === Number(value.toPrecision(5)));
    rules = (sizes ? own : logTicks(min, max, gap, axis.unit)).map(value => ({
      [`${direction}Axis`]: value,
      label: {formatter: () => label(value)},
    }));
  } else if (vertical) {
    Object.assign(option, {type: 'value', scale: true});
  } else {
    const [min, max] = paddedRange(values, 0);
    Object.assign(option, {type: 'value', min, max});
    Object.assign(option.axisLabel, {showMinLabel: false, showMaxLabel: false});
  }
  if (axis.scale === 'LINEAR' && values.every(Number.isInteger)) option.minInterval = 1;
  return {option, rules};
}

/** The series that draws the rules of log axes. */
function ruleSeries(rules, downward) {
  const lineStyle = {color: GRID, type: 'solid'};
  const label = {...TICK, position: downward ? 'end' : 'start', distance: 8};
  return {
    type: 'line',
    data: [],
    markLine: {silent: true, symbol: 'none', precision: -1, lineStyle, label, data: rules},
  };
}
