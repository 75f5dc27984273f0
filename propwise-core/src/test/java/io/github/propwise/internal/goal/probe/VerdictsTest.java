package io.github.propwise.internal.goal.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.Fixture;
import io.github.propwise.Pipeline;
import io.github.propwise.internal.goal.probe.entry.EntryPoints;
import io.github.propwise.internal.goal.probe.failure.FactReader;
import io.github.propwise.internal.goal.probe.verdict.Rule;
import io.github.propwise.internal.goal.probe.verdict.Verdict;
import io.github.propwise.internal.infer.input.Plan;
import io.github.propwise.internal.infer.law.Law;
import io.github.propwise.internal.run.fork.ProbeSettings;
import io.github.propwise.internal.worker.probe.Result;
import io.github.propwise.internal.worker.protocol.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each line of the fixture names a law, and the rule that decides its gravest break. */
class VerdictsTest {
    private static final Pattern LINE = Pattern.compile("\\b(?:class|record) (\\w+)|// (\\w+): ([\\w-]+)");

    /** These need an application or its tests. {@code StoredFailuresTest} and {@code EntryReplaysTest} cover them. */
    private static final Set<Rule> OF_APPLICATIONS = Set.of(
            Rule.CLIENT_INPUT,
            Rule.THROUGH_ENTRY_POINT,
            Rule.NO_KNOWN_CALLER,
            Rule.CALLERS_RULE_OUT,
            Rule.EXPECTED_BY_TESTS,
            Rule.UNKNOWN_CONSTRAINT);

    private static final String SOURCE = """
            package p;
            import java.math.*;
            import java.time.*;
            import java.util.*;
            public class A {
                public static class Loops {
                    public static int skip(String s) { int i = 0; while (i < s.length()) { if (s.charAt(i) != '#') i++; } return i; } // skipDoesNotCrash: endless-loop
                    public static int stuck(String s) { int i = 0, n = 0; while (i < s.length()) n++; return n; } // stuckDoesNotCrash: endless-loop
                    public static int steps(int step) { int n = 0; for (int i = 0; i < 9; i += step == 3 ? 0 : 1) n++; return n; } // stepsDoesNotCrash: unusual-input
                    public static int pages(int size) { int n = 0; for (int i = 0; i < 9; i += Math.abs(size % 5)) n += Math.abs(size) > 4 ? i = 9 : 1; return n; } // pagesDoesNotCrash: outside-domain
                    public static int buffer(String s) { return s.equals("big") ? new byte[1 << 30].length : s.charAt(0); } // bufferDoesNotCrash: accidental-crash
                    public static int end(char quote) { return quote == 0 ? "".charAt(0) : 1; } // endDoesNotCrash: outside-domain
                    public interface Folder { int links(); }
                    public static int depth(Folder folder) { return folder.links() == 0 ? 0 : 1 + depth(folder); } // depthDoesNotCrash: endless-source
                }
                public static class Style {
                    private final String font;
                    private List<String> tags;
                    public Style(String font) { this.font = font; }
                    public Style(String font, boolean tagged) { this.font = font; this.tags = new ArrayList<>(); }
                    public int weight() { return font.length() + tags.size(); } // weightDoesNotCrash: unset-by-constructor
                }
                public static class Release {
                    private final String build;
                    public Release(String text) { build = text.startsWith("v") ? null : text; }
                    public int width() { return build.length() + 1; } // widthDoesNotCrash: absent-part
                }
                public static class Scanner {
                    private List<String> found;
                    private final Map<String, String> types = new HashMap<>();
                    public void scan() { found = new ArrayList<>(); }
                    public void register(String key, String type) { types.put(key, type); }
                    public int hits() { return found.size() + 1; } // hitsDoesNotCrash: not-set-up
                    public int typeLength(String key) { return types.get(key).length(); } // typeLengthDoesNotCrash: unknown-key
                }
                public static class Service {
                    public interface Prices { List<Long> history(); int slot(); }
                    private final Prices prices;
                    public Service(Prices prices) { this.prices = prices; }
                    public long mean() { return 100 / prices.history().size(); } // meanDoesNotCrash: odd-stub-answer
                    public char grade() { return "abc".charAt(prices.slot()); } // gradeDoesNotCrash: outside-domain
                }
                public static class Pages {
                    private static List<String> messages;
                    public static void start() { messages = List.of("empty"); }
                    public static String check(String s) { return s.isEmpty() ? messages.get(0) : s; } // checkDoesNotCrash: not-set-up
                }
                public record Price(short cents) {
                    public String toString() { return cents % 3 == 1 ? cents / 10 + "0" : "" + cents; } // parseUndoesToString: pair-may-be-lossy
                    public static Price parse(String s) { return new Price(Short.parseShort(s)); }
                }
                public static class Digital {
                    public static String encode(String s) { return s.chars().allMatch(Character::isDigit) ? s : ""; } // decodeUndoesEncode: pair-may-be-lossy
                    public static String decode(String s) { return s.substring(0); }
                }
                public static class Numbers {
                    private static final int[] RATES = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
                    /** @param times a negative one is treated as zero */
                    public static String dots(int times) { return new String(new char[times]); } // dotsDoesNotCrash: accidental-crash
                    public static String blanks(int times) { return "" + RATES[times % 12]; } // blanksDoesNotCrash: outside-domain
                    public static int bucket(int hash) { return RATES[Math.abs(hash) % 12]; } // bucketDoesNotCrash: accidental-crash
                    public static int band(double weight) { return weight > 1e6 ? RATES[12] : 0; } // bandDoesNotCrash: outside-domain
                    public static int bulk(int cents) { return cents >= 20_000 ? RATES[12] : 0; } // bulkDoesNotCrash: narrow-corner
                    public static int code(int index, String name) { return name.equals("open") ? name.charAt(99) : RATES[index]; } // codeDoesNotCrash: narrow-corner
                    public static int divide(int a, int b) { return a / (b * b); } // divideDoesNotCrash: refused
                    public static int perHead(String text) { return 600 / Integer.parseInt(text); } // perHeadDoesNotCrash: accidental-crash
                    public static long perDay(Clock clock, LocalDate due) { return 100 / (due.toEpochDay() - LocalDate.now(clock).toEpochDay()); } // perDayDoesNotCrash: accidental-crash
                    public static int share(int total, int people) { return total / (people * people); } // shareDoesNotCrash: unusual-input
                    public static int rate(int month) { if (month < 1 || month > 12) throw new IllegalArgumentException(); return RATES[month]; } // rateDoesNotCrash: accidental-crash
                    public static int from(int start) { if (start < 0) start = 0; return RATES[start]; } // fromDoesNotCrash: narrow-corner
                    public static int at(int index) { return index < 0 ? 0 : RATES[index]; } // atDoesNotCrash: narrow-corner
                    public static int zone(int id) { return RATES[id == 7 ? 12 : 0]; } // zoneDoesNotCrash: narrow-corner
                    public static int streak(int a, int b, int c) { return RATES[b == a + 7 && c == b + 9 ? 12 : 0]; } // streakDoesNotCrash: narrow-corner
                    public static int tier(int points) { return points < 0 ? 0 : RATES[points]; } // tierDoesNotCrash: narrow-corner
                    public static BigDecimal each(BigDecimal price, int units) { if (units < 1) throw new IllegalArgumentException(); return price.divide(BigDecimal.valueOf(units)); } // eachDoesNotCrash: inexact-decimal
                    public static long daily(int unused, LocalDate from, LocalDate to) { return 12 / Period.between(from, to).getYears(); } // dailyDoesNotCrash: accidental-crash
                }
                public static class Sizes {
                    public static int sum(int[] values, int offset, int length) { int t = 0; for (int i = 0; i <= length; i++) t += values[offset + i]; return t; } // sumDoesNotCrash: unusual-input
                    public static int head(int[] values) { return values[0] + 1; } // headDoesNotCrash: unusual-input
                    public static int dot(int[] a, int[] b) { int t = 0; for (int i = 0; i < a.length; i++) t += a[i] * b[i]; return t; } // dotDoesNotCrash: outside-domain
                }
                public static class Basket {
                    private final List<String> skus = new ArrayList<>();
                    private int selected;
                    public void add(String sku) { selected = skus.size(); skus.add(sku); }
                    public void dropFirst() { if (!skus.isEmpty()) skus.remove(0); }
                    public String selection() { return skus.isEmpty() ? "" : skus.get(selected); } // selectionDoesNotCrash: accidental-crash
                    public String newest() { return skus.get(skus.size() - 1); } // newestDoesNotCrash: outside-domain
                }
                public interface Mark {}
                public record Dot() implements Mark {}
                public record Dash(int length) implements Mark {}
                public static class Texts {
                    public static int width(Mark mark) { return ((Dash) mark).length() + 1; } // widthDoesNotCrash: wrong-class
                    public static int whole(String s) { return (Integer) (s.endsWith("%") ? (Object) 0.5 : (Object) 1); } // wholeDoesNotCrash: failed-cast
                    public static String tail(String s) { return s.split("[b-k]")[1]; } // tailDoesNotCrash: accidental-crash
                    public static char never(String s) { return s.charAt(s.length()); } // neverDoesNotCrash: needs-particular-input
                    public static char last(String s) { return s.charAt(s.length() - 1); } // lastDoesNotCrash: accidental-crash
                    public static int cut(String s, String separator) { return s.indexOf(separator.charAt(0)); } // cutDoesNotCrash: outside-domain
                    /** The text must hold a pair. */
                    public static char second(String s) { return s.charAt(1); } // secondDoesNotCrash: stated-condition
                    /** @throws java.text.ParseException if the text is malformed */
                    public static int port(String s) throws java.text.ParseException { return s.startsWith(":") ? Integer.parseInt(s.substring(1)) : 80; } // portDoesNotCrash: wrong-exception
                    /** @throws IllegalStateException if the text is malformed */
                    public static String pad(double width) { return LocalTime.of(width > 23 ? 24 : 1, 0).toString(); } // padDoesNotCrash: refused
                    public static int digit(char c) { return c == 'q' ? "".charAt(0) : 0; } // digitDoesNotCrash: unusual-input
                    static char first(String s) { return s.trim().charAt(0); } // firstDoesNotCrash: helper-precondition
                    static char shared(String s) { return s.charAt(s.length() - 1); } // sharedDoesNotCrash: helper-precondition
                    public static int caller(String s) { return shared(s) + 1; } // callerDoesNotCrash: accidental-crash
                }
                public static class Plates {
                    public static boolean isValid(String plate) { return plate.length() == 8; }
                    public static String town(String plate) { return plate.substring(5, 8); } // townDoesNotCrash: not-validated
                    public static char lead(String plate) { return plate.startsWith("??") ? plate.charAt(99) : 'a'; } // leadDoesNotCrash: accidental-crash
                }
                static class Hidden {
                    public static char value(String s) { return s.endsWith("=") ? s.charAt(s.length()) : 'a'; } // valueDoesNotCrash: not-public
                }
                public static class Commas {
                    public static String escape(String s) { return s.replace(",", "%2"); } // unescapeUndoesEscape: pair-loses-data
                    public static String unescape(String s) { return s.replace("%2", ","); }
                }
                public static class Tokens {
                    /** It never truncates. */
                    public static String encode(String s) { return s.replace(",", "%2"); } // decodeUndoesEncode: pair-loses-data
                    public static String decode(String s) { return s.replace("%2", ","); }
                }
                public static class Crop {
                    private final byte[] row = new byte[8];
                    private final int left;
                    public Crop(int left) { if (left > 7) throw new IllegalArgumentException(); this.left = left; }
                    public int corner() { return row[left] + 1; } // cornerDoesNotCrash: accepted-by-constructor
                }
                public static class Lower {
                    public static String encode(String s) { return s.replace('A', 'a'); } // decodeUndoesEncode: loss-by-design
                    public static String decode(String s) { return s.substring(0); }
                }
                public static class Note {
                    final String text;
                    public Note(String text) { this.text = text; }
                    public String toString() { return "<" + text + ">"; }
                }
                public static class Plain {
                    public static String format(Note note) { return note.text.replace(";", ""); } // parseUndoesFormat: loss-by-design
                    public static Note parse(String s) { return new Note(s.substring(0)); }
                }
                public static class Trimmed {
                    public static String encode(String s) { return s.trim() + "."; } // decodeUndoesEncode: outside-domain
                    public static String decode(String s) { return s.substring(0, s.length() - 1); }
                }
                public static class Lines {
                    public static String encode(String s) { return s.replace('\\n', ' '); } // decodeUndoesEncode: pair-loses-data
                    public static String decode(String s) { return s.substring(0); }
                }
                public static class Narrow {
                    /** Writes ASCII. */
                    public static String encode(String s) { return s.replace('\\u00e9', '?'); } // decodeUndoesEncode: outside-domain
                    public static String decode(String s) { return s.substring(0); }
                }
                public static class Controls {
                    public static String encode(String s) { return s.replace('\\u00a0', '?'); } // decodeUndoesEncode: unusual-input
                    public static String decode(String s) { return s.substring(0); }
                }
                public static class Label {
                    public static String format(String s) { return "<" + s + ">"; } // parseUndoesFormat: no-pair
                    public static String parse(String s) { return s.substring(1); }
                }
                public static class Marked {
                    public static String encode(String s, String mark) { return mark + s; } // decodeUndoesEncode: outside-domain
                    public static String decode(String s, String mark) { return s.substring(Math.min(1, s.length())); }
                }
                public static class Wrapped {
                    public static String wrap(String s) { return "(" + s + ")"; } // unwrapUndoesWrap: pair-may-be-lossy
                    public static String unwrap(String s) { return s.substring(1, s.indexOf(')')); }
                }
                public static class Absent {
                    public static String encode(String s) { return s + "."; } // decodeUndoesEncode: documented-null
                    /** @return the text, or null for a comment */
                    public static String decode(String s) { return s.startsWith("#") ? null : s.substring(0, s.length() - 1); }
                }
                public static class Draft {
                    private String title;
                    public Draft() {}
                    public Draft(int number) { title = "n" + number; }
                    public String format() { return String.valueOf(title); } // parseUndoesFormat: not-set-up
                    public static Draft parse(String s) { return s.equals("null") ? new Draft() : new Draft(Integer.parseInt(s.substring(1))); }
                    public boolean equals(Object o) { return o instanceof Draft other && title.equals(other.title); }
                    public int hashCode() { return 1; }
                }
                public record Cents(int amount) {
                    public String format() { return amount / 100 + ":" + Math.abs(amount % 100); } // parseUndoesFormat: pair-loses-data
                    public static Cents parse(String s) { int whole = Integer.parseInt(s.split(":")[0]); return new Cents(whole * 100 + (whole < 0 ? -1 : 1) * Integer.parseInt(s.split(":")[1])); }
                }
                public record Port(short number) {
                    public String toString() { return "" + number; } // parseUndoesToString: unbroken
                    public static Port parse(String s) { return new Port(Short.parseShort(s)); }
                    public static Port parseOpen(String s) { return new Port((short) Math.min(Short.parseShort(s), 5000)); } // parseOpenUndoesToString: pair-may-be-lossy
                }
                public static class Marks {
                    public enum Mark { DOT, DASH, USUAL; public String toString() { return this == DASH ? "-" : "."; } }
                    public static String encode(Mark mark) { return "<" + mark; } // decodeUndoesEncode: loss-by-design
                    public static Mark decode(String s) { return s.endsWith("-") ? Mark.DASH : Mark.DOT; }
                }
                public static class Locales {
                    public static java.util.Locale parseLocale(String s) { String[] p = s.split("_", 3); return new java.util.Locale(p[0], p.length > 1 ? p[1] : "", p.length > 2 ? p[2] : ""); } // parseLocaleUndoesToString: loss-by-design
                }
                public static class Scaled {
                    public static String format(BigDecimal d) { return d.stripTrailingZeros().toString(); } // parseUndoesFormat: rounding
                    public static BigDecimal parse(String s) { return new BigDecimal(s); }
                }
                public static class Version implements Comparable<Version> {
                    private final int major;
                    public Version(int major) { this.major = major; }
                    public int compareTo(Version o) { return major < o.major ? -1 : 1; } // compareToIsAntisymmetric: broken-contract
                }
                public static class Picky {
                    private final int id;
                    public Picky(int id) { this.id = id; }
                    public boolean equals(Object o) { return o instanceof Picky other && id == other.id; }
                    public int hashCode() { if (id == 3) throw new IllegalStateException(); return id; } // equalValuesHaveEqualHashCodes: refused
                }
                public static class Digits implements Iterable<Integer> {
                    public Iterator<Integer> iterator() { // iteratorGivesAProperIterator: other-exception
                        return new Iterator<>() { int at; public boolean hasNext() { return at < 2; } public Integer next() { return List.of(4, 2).get(at++); } };
                    }
                }
                public static class Edge {
                    private final String letters;
                    public Edge(String letters) { this.letters = letters; }
                    public char head() { return letters.charAt(0); } // headDoesNotCrash: outside-domain
                }
                public static class Edges {
                    public static int rank(Edge edge) { return edge.head() - 'a'; } // rankDoesNotCrash: outside-domain
                }
                public static class Sparse {
                    private final int[] at;
                    private final double[] values;
                    public Sparse(int[] at, double[] values) { this.at = at; this.values = values; }
                    public double sum() { double sum = 0; for (int i = 0; i < at.length; i++) sum += values[i]; return sum; } // sumDoesNotCrash: outside-domain
                    public char unit(String name) { return name.endsWith("/") ? name.charAt(name.length()) : 'm'; } // unitDoesNotCrash: accidental-crash
                }
                public static class Loose implements Comparator<Object> {
                    public int compare(Object a, Object b) { return a instanceof String ? 1 : 0; } // compareIsAntisymmetric: wrong-guess
                }
                public static class Ranked implements Comparable<Ranked> {
                    public interface Judge { int judge(); }
                    private final Judge judge;
                    public Ranked(Judge judge) { this.judge = judge; }
                    public int compareTo(Ranked o) { return judge.judge(); } // compareToIsAntisymmetric: outside-domain
                }
                public static class Promises {
                    /** @return the percentage, between 0 and 100 */
                    public static int fine(int days) { return Math.max(0, Math.min(days, 99)) * 5; } // fineStaysInRange: broken-promise
                    /** @return the percentage, between 0 and 100 */
                    public static int capped(int days) { return Math.min(days, 100); } // cappedStaysInRange: unusual-input
                    /** <pre>Promises.twice(2) = 5</pre> */
                    public static int twice(int n) { return n * 2; } // twiceMatchesItsExamples: declared-law
                }
                public static class Window {
                    private final int size;
                    public Window(int size) { this.size = size; }
                    /** @return the share, between 0 and 1 */
                    public int share(boolean full) { return size == 0 ? 2 : full ? 1 : 0; } // shareStaysInRange: broken-promise
                }
                public static class Mask {
                    private int spoilt;
                    public void put(byte bits, byte width) { spoilt = bits - width == 1 && width > 0 ? 1 : spoilt; }
                    public static Mask normalize(Mask mask) { Mask next = new Mask(); next.spoilt = 2 * mask.spoilt; return next; } // normalizeIsIdempotent: corner-of-a-guess
                    public boolean equals(Object o) { return o instanceof Mask other && spoilt == other.spoilt; }
                    public int hashCode() { return spoilt; }
                }
                public static class Guesses {
                    public static String normalize(String s) { return s + "/"; } // normalizeIsIdempotent: wrong-guess
                    public static String normalizePath(String s) { return s.equals("dir/up") ? "dir/." : s.equals("dir/.") ? "dir" : s; } // normalizePathIsIdempotent: corner-of-a-guess
                    public static int max(int a, int b) { return a == 0 && b == -77 ? -1 : Math.max(a, b); } // maxIsCommutative: outside-domain
                    public static String normalizeCase(String s) { return s.replace("\\u00e9\\u00e9", "\\u00e9"); } // normalizeCaseIsIdempotent: outside-domain
                    public static String spell(short n) { return Integer.toString(n); }
                    public static short hear(String s) { if (s.equals("77")) throw new IllegalStateException(); return Short.parseShort(s); } // hearUndoesSpell: refused
                }
                public static class Addresses {
                    public static String host(String url) { return url.split("/")[2]; } // hostDoesNotCrash: callers-catch
                    public static String hostOrNone(String url) { try { return host(url); } catch (RuntimeException e) { return ""; } }
                    public static String scheme(String url) { return url.substring(0, url.indexOf(':')); } // schemeDoesNotCrash: accidental-crash
                    public static String schemeOrNone(String url) { try { return scheme(url); } catch (IllegalStateException e) { return ""; } }
                    public static String initials(String first, String last) { return first + last.charAt(0); } // initialsDoesNotCrash: unusual-input
                    public static String getter(String field, Class<?> type) { return type + "#" + field.charAt(0); } // getterDoesNotCrash: outside-domain
                    public static String stamp(String pattern) { return java.time.format.DateTimeFormatter.ofPattern(pattern.equals("x") ? "pkw" : "yyyy").toString(); } // stampDoesNotCrash: unbroken
                    /** @param revised the name of the new file */
                    public static String header(String original, String revised) { return "-" + original + "+" + original; } // headerDependsOnRevised: broken-promise
                    public static String footer(String original, String revised) { return "-" + original + "+" + original; } // footerDependsOnRevised: taken-for-granted
                }
                public record Sum(String text) {
                    public int value() { return text.startsWith("/") ? 6 / (text.length() - 1) : 0; } // valueDoesNotCrash: unusual-input
                }
                public record Key(int id) {
                    public boolean equals(Object o) { return id == ((Key) o).id; } // equalsIsReflexiveAndRejectsNull: broken-contract
                }
                public record Span(int start) implements Comparable<Span> {
                    public int compareTo(Span o) { return start - o.start; } // compareToIsTransitive: broken-contract
                }
                public static class Level {
                    private final double height;
                    public Level(double height) { this.height = height; }
                    public boolean equals(Object o) { return o instanceof Level other && height == other.height; } // equalsIsReflexiveAndRejectsNull: unusual-input
                    public int hashCode() { return 1; }
                }
                public static class Wire {
                    public static String encode(String s) { return s + "."; } // decodeUndoesEncode: refused
                    public static String decode(String s) { if (s.length() >= 0) throw new UnsupportedOperationException(); return s; }
                }
                public static class Amounts {
                    public static final MathContext DEFAULT_CONTEXT = new MathContext(100);
                    public static BigDecimal of(BigDecimal number) { return number.plus(); } // ofAgreesWithItsDefault: taken-for-granted
                    public static BigDecimal of(BigDecimal number, MathContext context) { return number.round(context); }
                }
                public static class Bag {
                    private List<Integer> items = new ArrayList<>();
                    public void add(int item) { items.add(item); }
                    public int size() { return items.size(); }
                    public Bag copy() { Bag copy = new Bag(); copy.items = items; return copy; } // copyIsIndependent: taken-for-granted
                }
            }
            """;

    private static final List<MatchResult> LINES =
            LINE.matcher(SOURCE).results().toList();

    @Test
    void eachBreakIsDecidedByTheRuleThatItsLineNames(@TempDir Path directory) {
        Map<String, String> expected = new TreeMap<>();
        String subject = "";
        for (MatchResult line : LINES) {
            if (line.group(1) != null) {
                subject = line.group(1);
            } else {
                expected.put(subject + "." + line.group(2), line.group(3));
            }
        }
        Fixture fixture = Fixture.of(directory, SOURCE);
        Map<Integer, Plan.Ready> plans = new TreeMap<>();
        for (Plan plan : Pipeline.plansToRun(fixture, law -> expected.containsKey(name(law)))) {
            plans.put(plans.size(), (Plan.Ready) plan);
        }
        Map<Integer, Reply<Result>> replies = new LawSearches(
                        fixture.program(), new ProbeSettings(1000, 42, 1000, 20, 600, "256m", true), progress -> {})
                .run(plans, Instant.now().plusSeconds(600));
        EntryPoints entryPoints = new EntryPoints(fixture.program());

        Map<String, String> actual = new TreeMap<>();
        plans.forEach((id, plan) -> actual.put(
                name(plan.law()),
                replies.get(id).result().failures().stream()
                        .map(it -> Verdict.of(
                                        new FactReader(fixture.program(), fixture.purities(), entryPoints, plan, it)
                                                .read())
                                .rule())
                        .min(Comparator.naturalOrder())
                        .map(Rule::id)
                        .orElse("unbroken")));
        assertThat(actual).containsExactlyInAnyOrderEntriesOf(expected);
    }

    @Test
    void everyRuleHasALineThatItDecides() {
        assertThat(LINES.stream().map(it -> it.group(3)))
                .containsAll(Stream.of(Rule.values())
                        .filter(it -> !OF_APPLICATIONS.contains(it))
                        .map(Rule::id)
                        .toList());
    }

    @Test
    void theManualListsEveryRuleWithItsRuling() throws IOException {
        List<String> rows = Pattern.compile("(?m)^\\| `([\\w-]+)` \\| (bug|question|dismissed) \\|")
                .matcher(Files.readString(Path.of("../docs/verdicts.md")))
                .results()
                .map(it -> it.group(1) + " " + it.group(2))
                .toList();
        assertThat(rows)
                .containsExactlyInAnyOrderElementsOf(Stream.of(Rule.values())
                        .map(it -> it.id() + " " + it.ruling().name().toLowerCase(Locale.ROOT))
                        .toList());
    }

    private static String name(Law law) {
        return law.subject().simpleName() + "." + law.name();
    }
}
