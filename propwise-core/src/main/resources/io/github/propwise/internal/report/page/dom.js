'use strict';

const byId = id => document.getElementById(id);
const number = value => value.toLocaleString('en-US');
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

/** The only way in which the report's text enters the page: as text nodes, never as markup. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(Infinity).filter(child => child || child === 0));
  return node;
}

/** Invisible characters as Java escapes, since they are often the whole point of a counterexample. */
const visible = text => text.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu,
  found => found.split('').map(unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join(''));

const styled = (className, ...children) => element('span', {className}, ...children);
const tag = (text, tone = text) => styled(`tag ${tone}`, text);
const faint = (...children) => styled('faint', ...children);
const field = (label, ...value) => [element('dt', {}, label), element('dd', {}, ...value)];

/** Hides all but the first entries of a long list behind a button. */
function fold(list) {
  const rest = [...list.children].slice(Number(list.dataset.fold));
  if (rest.length > 1) {
    rest.forEach(entry => entry.hidden = true);
    const more = element('button', {type: 'button', className: 'more'}, `Show ${number(rest.length)} more`);
    more.onclick = () => {
      unfold(list);
      focusOn(rest[0]);
    };
    list.append(list.matches('ul') ? element('li', {className: 'folded'}, more) : more);
  }
}

function unfold(list) {
  [...list.children].forEach(entry => entry.hidden = false);
  list.lastElementChild.remove();
}

/** Lets the keyboard go on from a part of the page that is no control. */
function focusOn(node) {
  const handle = node.matches('details') ? node.firstElementChild : Object.assign(node, {tabIndex: -1});
  handle.focus({preventScroll: true});
}

/** Opens and unfolds whatever hides a part of the page, and goes there. */
function reveal(target) {
  for (let node = target; node; node = node.parentElement) {
    if (node.hidden && node.parentElement.dataset.fold) {
      unfold(node.parentElement);
    }
    if (node.matches('details')) {
      node.open = true;
    }
  }
  document.querySelector('.revealed')?.classList.remove('revealed');
  target.classList.add('revealed');
  target.scrollIntoView();
  focusOn(target);
}
