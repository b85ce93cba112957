// What figures, tables and networks share. Text reaches the page only as text nodes.
'use strict';

const INK = '#1d2430',
  SOFT = '#5a6472',
  GREY = '#a9b1bb',
  GRID = '#e9ecef';
const FONT = 'Helvetica, Arial, sans-serif';

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Frames content with a heading, a button for each way to save it, and a caption. */
function framed({number, title, caption}, content, formats) {
  const name = (number ? `figure-${number}` : title).replace(/[^\p{L}\p{N}]+/gu, '-');
  const buttons = Object.entries(formats).map(([format, make]) =>
    element(
      'button',
      {
        title: `Save as ${format}`,
        onclick: () => save(`${name}.${format.toLowerCase()}`, make()),
      },
      format,
    ),
  );
  const heading = element('span', {}, number ? element('b', {}, `Figure ${number} `) : '', title);
  return element(
    'figure',
    {},
    element('figcaption', {}, heading, ...buttons),
    content,
    caption ? element('p', {className: 'caption'}, caption) : '',
  );
}

function save(download, blob) {
  const href = URL.createObjectURL(blob);
  element('a', {href, download}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
function csv(rows) {
  const field = value => {
    const text = String(value ?? '');
    const safe = /^'*[=+\-@\t\r]/.test(text) && isNaN(text) ? `'${text}` : text;
    return /[",\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return new Blob(
    rows.map(row => `${row.map(field).join(',')}\n`),
    {type: 'text/csv'},
  );
}

/** Serialises the drawn elements, since ECharts' own SVG export does not escape text. */
function svg(box) {
  const picture = box.querySelector('svg').cloneNode(true);
  picture.removeAttribute('style');
  return new Blob([new XMLSerializer().serializeToString(picture)], {type: 'image/svg+xml'});
}

function tooltip(lines) {
  return {
    confine: true,
    transitionDuration: 0,
    textStyle: {color: INK},
    formatter: item => element('div', {className: 'tip'}, lines(item).join('\n')),
  };
}

function table(columns, rows) {
  const align = column => (columns[column].numeric ? 'numeric' : '');
  const head = columns.map(({name}, c) => element('th', {className: align(c)}, name));
  // Details take one width in each column, so that the numbers before them line up.
  const widths = columns.map(({numeric}, c) =>
    numeric ? rows.reduce((most, row) => Math.max(most, row[c].detail?.length ?? 0), 0) : 0,
  );
  const small = (detail, width) =>
    element('small', {style: `min-width: ${1.15 * width}ch`}, ` ${detail || ''}`);
  const cell = ({text, detail, tone = 'PLAIN'}, c) =>
    element(
      'td',
      {className: `${align(c)} ${tone.toLowerCase()}`},
      text,
      detail || (widths[c] && /\d/.test(text)) ? small(detail, widths[c]) : '',
    );
  return element(
    'div',
    {className: 'scroll'},
    element(
      'table',
      {},
      element('thead', {}, element('tr', {}, ...head)),
      element('tbody', {}, ...rows.map(row => element('tr', {}, ...row.map(cell)))),
    ),
  );
}

/**
 * Returns a box that holds the chart of describe(width), and the function that draws it. It is
 * first drawn when it nears the screen, and again whenever its width changes.
 */
function lazyChart(describe, created = () => {}) {
  const box = element('div', {className: 'chart'});
  let chart, drawnWidth, near;
  const draw = () => {
    drawnWidth = box.clientWidth;
    const {height, ...option} = describe(drawnWidth);
    if (height) box.style.height = `${height}px`;
    if (!chart) {
      chart = echarts.init(box, null, {renderer: 'svg'});
      created(chart);
    }
    chart.resize();
    const base = {animation: false, backgroundColor: '#fff', textStyle: {fontFamily: FONT}};
    chart.setOption({...base, ...option}, true);
    box.querySelector('svg').setAttribute('viewBox', `0 0 ${drawnWidth} ${chart.getHeight()}`);
  };
  const refresh = () => box.clientWidth && box.clientWidth !== drawnWidth && draw();
  const watch = entries => {
    near = entries.at(-1).isIntersecting;
    if (near) refresh();
  };
  new IntersectionObserver(watch, {rootMargin: '600px'}).observe(box);
  addEventListener('resize', () => near && refresh());
  addEventListener('beforeprint', refresh);
  const picture = () => {
    refresh();
    return svg(box);
  };
  return {box, draw, picture};
}
