// Fills each section with its blocks, and keeps the table of contents in step with the reader.
'use strict';

const BLOCKS = {
  Note: ({text, warning}) => element('p', {className: warning ? 'note warning' : 'note'}, text),
  Menu: menuBlock,
  DataTable: tableBlock,
  Chart: figureBlock,
  NetworkView: networkBlock,
};

function blockList(blocks) {
  return element('div', {className: 'blocks'}, ...blocks.map(block => BLOCKS[block.kind](block)));
}

function tableBlock(block) {
  const {columns, rows} = block;
  const whole = ({text, detail}) => `${text} ${detail}`.trim();
  const lines = () => [columns.map(({name}) => name), ...rows.map(row => row.map(whole))];
  const node = framed(block, table(columns, rows), {CSV: () => csv(lines())});
  node.classList.toggle(
    'half',
    columns.length <= 4 && columns.slice(1).every(({numeric}) => numeric),
  );
  return node;
}

/** An option's blocks are made when it is first picked. */
function menuBlock({label, options}) {
  const made = [];
  const menu = element('select', {}, ...options.map(({name}) => element('option', {}, name)));
  const node = element('div', {}, element('label', {}, label, menu));
  menu.onchange = () => {
    const picked = menu.selectedIndex;
    made[picked] ??= node.appendChild(blockList(options[picked].blocks));
    made.forEach((list, index) => {
      list.hidden = index !== picked;
    });
  };
  menu.onchange();
  return node;
}

const sections = [...document.querySelectorAll('section')];
const links = document.querySelectorAll('nav li a');
JSON.parse(document.getElementById('data').textContent).forEach(({blocks}, index) => {
  sections[index].append(blockList(blocks));
  const numbers = blocks
    .map(block => (block.options?.[0].blocks[0] ?? block).number)
    .filter(Boolean);
  if (numbers.length) links[index].append(element('small', {}, numbers.join(' ')));
});

function markCurrentSection() {
  const passed = sections.findLastIndex(
    section => section.getBoundingClientRect().top < innerHeight / 3,
  );
  links.forEach((link, index) => {
    link.ariaCurrent = index === Math.max(0, passed) ? 'true' : null;
  });
}
addEventListener('scroll', markCurrentSection);
markCurrentSection();
