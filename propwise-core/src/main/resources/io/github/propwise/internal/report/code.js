'use strict';

const byId = id => document.getElementById(id);
const number = value => value.toLocaleString('en-US');
const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

/** The only way in which the report's text enters the page: as text nodes, never as markup. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(2).filter(child => child || child === 0));
  return node;
}

/** Invisible characters as Java escapes, since they are often the whole point of a counterexample. */
const visible = text => text.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu,
  found => found.split('').map(unit => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join(''));

const styled = (className, ...children) => element('span', {className}, ...children);
const tag = (text, tone = text) => styled(`tag ${tone}`, text);

const JAVA = new RegExp([
  /(?<comment>\/\/.*|\/\*[^]*?\*\/)/,
  /(?<literal>"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'|\b(?:\d[\w.]*|true|false|null)\b)/,
  /(?<annotation>@\w+)/,
  new RegExp(`\\b(?<keyword>${('abstract assert boolean break byte case catch char class continue default do double '
    + 'else enum extends final finally float for if implements import instanceof int interface long new package '
    + 'private protected public return short static super switch synchronized this throw throws try var void while '
    + 'yield').replaceAll(' ', '|')})\\b`),
].map(part => part.source).join('|'), 'g');

function highlighted(source) {
  const parts = [];
  let end = 0;
  for (const match of source.matchAll(JAVA)) {
    const kind = Object.keys(match.groups).find(name => match.groups[name]);
    parts.push(source.slice(end, match.index), styled(kind, match[0]));
    end = match.index + match[0].length;
  }
  return [...parts, source.slice(end)];
}

function copyButton(node) {
  const button = element('button', {type: 'button', className: 'copy'}, 'Copy');
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(node.textContent);
      button.textContent = 'Copied';
    } catch {
      // A page that is served without TLS has no clipboard.
      getSelection().selectAllChildren(node);
      button.textContent = 'Selected';
    }
    setTimeout(() => button.textContent = 'Copy', 1500);
  };
  return button;
}

function codeFigure(caption, source) {
  const code = element('pre', {tabIndex: 0}, highlighted(source.trim()));
  return element('figure', {}, element('figcaption', {}, caption, copyButton(code)), code);
}

/** Adds colours and buttons to what the template wrote, and folds its long lists. */
function enhanceMarkup() {
  document.querySelectorAll('.java').forEach(code => code.replaceChildren(...highlighted(code.textContent)));
  document.querySelectorAll('figure').forEach(figure => figure.firstChild.append(copyButton(figure.lastChild)));
  document.querySelectorAll('.copyable').forEach(code => code.after(copyButton(code)));
  for (const list of document.querySelectorAll('[data-fold]')) {
    const rest = [...list.children].slice(Number(list.dataset.fold));
    if (rest.length > 1) {
      const more = element('button', {type: 'button', className: 'more'}, `Show ${number(rest.length)} more`);
      rest.forEach(entry => entry.hidden = true);
      more.onclick = () => {
        rest.forEach(entry => entry.hidden = false);
        more.remove();
        rest[0].querySelector('summary')?.focus();
      };
      list.append(more);
    }
  }
}
