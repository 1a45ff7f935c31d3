import assert from 'node:assert/strict'
import { describe, it } from 'node:test'
import * as fc from 'fast-check'
import { errorIn } from '../../../src/helm/failure.ts'
import { Redactor } from '../../../src/secrets/redactor.ts'

const hiding = (...secrets) => {
  const redactor = new Redactor()
  redactor.add(secrets)
  return redactor
}
const base64 = (text) => Buffer.from(text).toString('base64')
const hex = (code, width) => code.toString(16).padStart(width, '0')
const eachOther = (spell) => (text) => text.replace(/[^a-z\d]/giu, spell)
const eachByte = (spell) =>
  eachOther((character) => [...Buffer.from(character)].map(spell).join(''))
const json = (text) => JSON.stringify(text).slice(1, -1)

const ESCAPINGS = {
  none: (text) => text,
  json,
  'JSON twice': (text) => json(json(text)),
  'JSON in ASCII': (text) =>
    text.replace(/[^a-z\d]/gi, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`),
  "PHP's JSON": (text) => json(text).replaceAll('/', '\\/'),
  URL: (text) => encodeURIComponent(text),
  'URL twice': (text) => encodeURIComponent(encodeURIComponent(text)),
  urlquery: (text) => eachByte((byte) => `%${hex(byte, 2)}`)(text).replaceAll('%20', '+'),
  html: (text) =>
    text.replace(
      /[&<>"']/g,
      (one) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[one] ?? `&#${one.charCodeAt(0)};`,
    ),
  'XML numbers': eachOther((character) => `&#x${hex(character.codePointAt(0), 1)};`),
  "Python's bytes": eachByte((byte) => `\\x${hex(byte, 2)}`),
  backslashes: eachOther((character) => `\\${character}`),
  folding: (text) => text.replaceAll(' ', '\n        '),
}
// Made up, so that no list of spellings could pass.
const UNHEARD_OF = [
  eachByte((byte) => `=${hex(byte, 2)}`),
  eachOther((character) => `_x${hex(character.codePointAt(0), 4)}_`),
  eachOther((character) => `\${${character.codePointAt(0)}}`),
  eachOther(() => '?'),
]

const unit = (characters) => fc.constantFrom(...characters)
const gap = fc.string({
  unit: unit(' !"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~\né語🔑'),
  minLength: 1,
  maxLength: 3,
})
// None of these letters is in any escape, so what is left of them is left of the secret.
const word = fc.string({ unit: unit('JKQVWYZ'), minLength: 1, maxLength: 6 })
const worded = fc
  .tuple(fc.array(fc.tuple(word, gap), { minLength: 1, maxLength: 5 }), word)
  .map(([start, last]) => start.flat().join('') + last)
  .filter((secret) => secret.replace(/[^A-Z]/g, '').length >= 6)

describe('the redactor', () => {
  it('hides a secret under any escaping of what is between its letters', () => {
    const escaping = fc.constantFrom(...Object.values(ESCAPINGS), ...UNHEARD_OF)
    const property = fc.property(worded, escaping, (secret, escape) =>
      assert.equal(hiding(secret).redact(`login ${escape(secret)} failed`), 'login *** failed'),
    )
    return fc.assert(property, { seed: 11, numRuns: 3000 })
  })

  it('hides one with few letters or none, whole, under the escapings in use', () => {
    const secrets = fc.string({ unit: unit('JK!#$&*<>?@^пароль語🔑'), minLength: 6, maxLength: 12 })
    const property = fc.property(
      secrets,
      fc.constantFrom(...Object.values(ESCAPINGS)),
      (secret, escape) =>
        assert.equal(hiding(secret).redact(`login ${escape(secret)} failed`), 'login *** failed'),
    )
    return fc.assert(property, { seed: 12, numRuns: 3000 })
  })

  it('hides one in base64 at any offset', () => {
    const secrets = worded.filter((secret) => secret.length >= 8)
    const property = fc.property(
      secrets,
      fc.constantFrom('', '-', '--', 'user:'),
      (secret, before) => {
        const encoded = base64(`${before}${secret}!`)
        const rest = hiding(secret).redact(encoded).replace('***', '')
        assert(rest.length <= base64(before).length + 8 && rest.length < encoded.length, rest)
      },
    )
    return fc.assert(property, { seed: 13, numRuns: 500 })
  })

  it('gets through a text that almost matches everywhere', () => {
    const text = 'a%2Fa--'.repeat(20_000)
    assert.equal(hiding(`${'a-'.repeat(40)}b`, `${'\\'.repeat(40)}b`).redact(text), text)
  })

  const KEY_FILE = JSON.stringify({ type: 'user', private_key: 'BEGIN\nMIIEvQIBADANBg\nEND\n' })
  const DOCKER_LOGIN = JSON.stringify({ auths: { 'r.test': { auth: base64('ci:swordfish') } } })
  for (const [name, secrets, text, expected] of [
    ['overlapping secrets', ['abcdefgh', 'efghijkl'], 'abcdefghijkl', '***'],
    ['one line of several', ['first line\nsecond line'], '> second line', '> ***'],
    [
      "a connection string's password",
      ['postgres://app:hunter22@db/shop'],
      'bad hunter22',
      'bad ***',
    ],
    ['that password, decoded', ['amqp://app:%24word%20fi%2Fsh@mq'], 'bad $word fi/sh', 'bad ***'],
    ['a token in a query', ['https://a.test/?v=2&token=sword%2Bfish'], 'sword+fish', '***'],
    [
      'one entry of a file',
      ['MODE=strict\nSK=sk_live_abcdefgh'],
      'strict sk_live_abcdefgh',
      'strict ***',
    ],
    ['one line of one field of a JSON key', [KEY_FILE], 'bad MIIEvQIBADANBg', 'bad ***'],
    ['the same of a key in base64', [base64(KEY_FILE)], 'bad MIIEvQIBADANBg', 'bad ***'],
    ["the password in a registry's login", [DOCKER_LOGIN], 'bad swordfish', 'bad ***'],
    ['one element of XML', ['<db><password>swordfish</password></db>'], 'swordfish', '***'],
    ['what is left of one that a comment cut short', ['x7Kq92mZ #rest'], 'got x7Kq92mZ', 'got ***'],
    ['one in quotes for a shell', ["hunt'er22"], "'hunt'\\''er22'", "'***'"],
    [
      'a passphrase in a properties file',
      ['db.user=app\ndb.password=my dog has fleas'],
      'my dog has fleas',
      '***',
    ],
    ['one in a connection string', ['Server=db;Password=Tr0ub,4dor&3;'], 'Tr0ub,4dor&3', '***'],
    ['one in a DSN', ['app:correct-horse!@tcp(db:3306)/shop'], 'correct-horse!', '***'],
    ['one in a list', ['{"passwords":["summer!day"]}'], 'summer!day', '***'],
    [
      "a URL's login as basic auth",
      ['postgres://app:correct-horse@db'],
      base64('app:correct-horse'),
      'YXBwOmNv***c2U=',
    ],
    ['a short one that is escaped twice', ['x7&K<p!2'], 'x7%26amp%3BK%26lt%3Bp%212', '***'],
    ['one whose $$ Kubernetes has expanded', ['Pa$$w@rd'], 'Pa$w@rd', '***'],
    [
      'no ordinary words with other punctuation',
      ['service_account'],
      'service account',
      'service account',
    ],
    ['a number as Helm prints it', [12345678], '1.2345678e+07 12345678', '*** ***'],
    ['nothing that is too short', ['abc', true, 'false'], 'abc true false', 'abc true false'],
    ['a short word, but not within others', ['admin'], 'admin: administer', '***: administer'],
    ['a PIN, but not within a number', [4711], 'pin=4711 of 147110', 'pin=*** of 147110'],
    ['a short one after an escape', ['hunt'], 'pw%3Dhunt a\\nhunt', 'pw%3D*** a\\n***'],
    ['a short random one anywhere', ['k9x2m'], 'mysql -pk9x2m', 'mysql -p***'],
    ['a short one, but not within a hash', ['a1b2'], 'a1b2 7fa1b2c', '*** 7fa1b2c'],
    ['a short one with punctuation', ['a&b<c'], 'a&amp;b&lt;c a b c', '*** a b c'],
    ['a short one in base64', ['q7Zx'], base64('q7Zx'), '***'],
    [
      'what the entities of XML stand for',
      ['<db><password>p&amp;ss&lt;word</password></db>'],
      'bad p&ss<word',
      'bad ***',
    ],
    [
      'the same of an attribute',
      ['<db password="s&#xe9;same &gt;9"/>'],
      'bad sésame >9',
      'bad ***',
    ],
    ['one in CDATA', ['<password><![CDATA[a<b;cd&e]]></password>'], 'bad a<b;cd&e', 'bad ***'],
    [
      'one whose letters are entities too',
      ['sword!'],
      '<&#115;&#x77;or&#100;&#33;>&#97;',
      '<***>&#97;',
    ],
    ['one with named entities', ['größe€12'], 'gr&ouml;&szlig;e&euro;12', '***'],
    ['no plain word of a heading', ['[default]\nkey = abc'], 'in default', 'in default'],
    [
      'no name that merely has the same ends',
      ['shop-db-main'],
      'shop-old-db-main',
      'shop-old-db-main',
    ],
    ['no letters that a weak secret happens to have', ['a<b>c!'], 'a b c.', 'a b c.'],
  ]) {
    it(`hides ${name}`, () => assert.equal(hiding(...secrets).redact(text), expected))
  }

  it('leaves a name on show whole that has a short, ordinary secret in it', () => {
    const redactor = hiding('prod')
    redactor.show(['shop-prod'])
    assert.equal(redactor.redact('shop-prod uses prod'), 'shop-prod uses ***')
  })

  it('leaves a name on show whole, unless the secret in it is certain', () => {
    const redactor = hiding('tenant-x')
    redactor.add('postgres', 'possible')
    redactor.add('{"project":"airflow-postgresql"}')
    redactor.show(['airflow-postgresql', 'db-tenant-x'])
    assert.equal(
      redactor.redact('airflow-postgresql-0 refused postgres for db-tenant-x'),
      'airflow-postgresql-0 refused *** for db-***',
    )
  })
})

describe("Helm's error about YAML does not quote the text", () => {
  for (const complaint of [
    "yaml: unknown anchor 'sword' referenced",
    'yaml: invalid map key: map[interface {}]interface {}{"sword":interface {}(nil)}',
    'yaml: cannot decode !!str `sword` as a !!int',
    'yaml: unmarshal errors: line 7: mapping key "sword" already defined at line 6',
  ]) {
    it(complaint, () => {
      const error = errorIn(`Error: YAML parse error on shop/templates/a.yaml: ${complaint}`)
      assert.match(error, /templates\/a\.yaml: yaml: \w+/)
      assert.doesNotMatch(error, /sword/)
    })
  }
})
