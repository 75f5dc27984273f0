package io.github.propwise.internal.read.javadoc;

import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.read.program.TypeInfo;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the Javadoc of a method or a class promises, asks for and disclaims. Only English is understood. */
public final class Contract {
    public static final Contract NONE = new Contract("");

    private static final String INHERITED = " @inherited ";
    private static final Pattern MARKUP = Pattern.compile("</?[a-z]+\\b[^>]*>|\\{@\\w+|}|(?m:^\\s*\\*+)");
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern OTHER_SCRIPT = Pattern.compile("[\\p{L}&&\\P{IsLatin}]");
    private static final Pattern EXCEPTION = Pattern.compile("\\b\\w+(?:exception|error)\\b");
    private static final Pattern THROWS = Pattern.compile("@(?:throws|exception) (\\S+) ([^@]*)");
    private static final Pattern NEVER_NULL = Pattern.compile("(?:\\bnever|[,(;] ?not) +null\\s*[.)]*\\s*$");
    private static final Pattern CONDITIONAL = Pattern.compile("\\b(?:if|when|unless)\\b");

    /** Words before a phrase that negate it, or that make it a condition or the name of something else. */
    private static final Pattern DENIAL =
            Pattern.compile("(?:\\bnot|n't|\\bnon|\\bnever|\\bif|\\bbe|\\ba|\\ban|\\bthe)[ -]?(?:\\w+ )?$");

    /** A negation, and up to four words after it. "Not reversible" affirms a loss. */
    private static final Pattern NEGATED = Pattern.compile(
            "(?:\\b(?:never|not|no|nothing|without)|n't)(?! (?:be )?reversible)(?: (?!but|and)[a-z]+){1,4}");

    private static final Pattern TOTAL = Pattern.compile(
            "(?<!not |n't |may |might )\\b(?:(?:adds?|adding|sums?|summing) up(?: exactly)? to|(?:sums?|summing)(?: exactly)? to"
                    + "|(?:whose|their) (?:sum|total) (?:is|equals)(?: equal to)?|sum of (?:the|all) \\w+ (?:is|equals)(?: equal to)?)"
                    + "(?: exactly)? +(?:the +)?(?:given +|original +)?(\\d+|[a-z]\\w*(?: \\w+)?)");

    /** One {@code @throws} tag, in lower case. */
    public record Thrown(String exception, String condition) {
        private static final Pattern MALFORMED = Pattern.compile(
                "invalid|malformed|illegal|not (?:a )?(?:valid|legal|well)|pars(?:ed|ing)|unable to parse|syntax|decod");
        private static final Pattern NOT_ABOUT_FORM = Pattern.compile("(?:nullpointer|\\bio)exception");

        public boolean isForMalformedInput() {
            return !NOT_ABOUT_FORM.matcher(exception).find()
                    && MALFORMED.matcher(condition).find();
        }
    }

    /** What the elements of a result add up to: digits, or the words that follow in the {@code phrase}. */
    public record Total(String amount, String phrase) {}

    /** In lower case, without markup and with single spaces. */
    private final String text;

    private Contract(String text) {
        this.text = text;
    }

    public static Contract of(String javadoc) {
        if (javadoc.isEmpty()) {
            return NONE;
        }
        String plain = MARKUP.matcher(javadoc.toLowerCase(Locale.ROOT)).replaceAll(" ");
        return new Contract(
                SPACES.matcher(plain).replaceAll(" ").replace("&gt;", ">").replace("&lt;", "<"));
    }

    public static Contract of(TypeInfo type) {
        return of(type.javadoc());
    }

    /** The method's own Javadoc, with that of the methods that it overrides. */
    public static Contract of(Program program, MethodInfo method) {
        Stream<String> inherited = program.lineage(method.owner())
                .filter(type -> !method.isStatic()
                        && !method.isConstructor()
                        && !type.name().equals(method.owner()))
                .flatMap(type -> type.methods().stream())
                .filter(it -> it.name().equals(method.name())
                        && it.parameters().size() == method.parameters().size())
                .map(it -> "\n" + INHERITED + it.javadoc());
        return of(method.javadoc() + inherited.collect(Collectors.joining()));
    }

    public Contract and(Contract other) {
        return text.isEmpty() ? other : new Contract(text + " " + other.text);
    }

    /** Without what the overridden methods say. */
    public Contract own() {
        return before(INHERITED);
    }

    /** The first sentence. Later ones may also say what something is not. */
    public Contract summary() {
        return before(". ");
    }

    private Contract before(String end) {
        int at = text.indexOf(end);
        return at < 0 ? this : new Contract(text.substring(0, at));
    }

    public boolean has(Cue cue) {
        return cue.isIn(text);
    }

    /** Whether it speaks of the topic without denying it, as "never truncates" does. */
    public boolean affirms(Cue cue) {
        return cue.isIn(NEGATED.matcher(text).replaceAll(" "));
    }

    /** Whether over a tenth of it is in another script than Latin, so that it may state anything unnoticed. */
    public boolean isUnread() {
        return OTHER_SCRIPT.matcher(text).results().count() > text.length() / 10;
    }

    /** Whether it states a phrase in lower case, such as "is idempotent", as a fact. */
    public boolean states(String phrase) {
        return states(text, phrase);
    }

    /** Whether it calls the result by a term, such as "greatest common divisor", with or without an article. */
    public boolean defines(String term) {
        return states(text.replace("the ", ""), term);
    }

    private static boolean states(String text, String phrase) {
        int at = text.indexOf(phrase);
        return at >= 0
                && !DENIAL.matcher(text.substring(Math.max(0, at - 24), at)).find();
    }

    /** Whether it states the opposite of such a phrase. */
    public boolean denies(String phrase) {
        String property = phrase.startsWith("is ") ? phrase.substring("is ".length()) : phrase;
        return text.contains("not " + property) || text.contains("non-" + property);
    }

    /** Whether its first word is the verb, as "Reverses" is for {@code reverse}. */
    public boolean opensWith(String verb) {
        return text.strip().matches(Pattern.quote(verb) + "s\\b.*");
    }

    /** Whether it links to the method and speaks of an inverse, with no "not" anywhere. */
    public boolean callsInverse(String method) {
        return text.contains("#" + method.toLowerCase(Locale.ROOT)) && has(Cue.INVERSE) && !text.contains(" not ");
    }

    /** The simple names, in lower case, of the exceptions that it mentions in a tag or in prose. */
    public Set<String> exceptionNames() {
        return EXCEPTION.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    public List<Thrown> thrown() {
        return THROWS.matcher(text)
                .results()
                .map(it -> new Thrown(it.group(1), it.group(2).strip()))
                .toList();
    }

    public ParameterContract parameter(String name) {
        return new ParameterContract(tag("@param " + name.toLowerCase(Locale.ROOT) + " "));
    }

    /** Whether {@code @return} rules null out, under no condition. */
    public boolean promisesNonNull() {
        String returns = tag("@return ");
        return NEVER_NULL.matcher(returns).find()
                && !CONDITIONAL.matcher(returns).find();
    }

    /** Whether {@code @return} names null as a result. */
    public boolean allowsNullResult() {
        return new ParameterContract(tag("@return ")).takesNull();
    }

    public Optional<ResultLimits> resultLimits(ResultLimits.Signature signature) {
        return ResultLimits.find(text, tag("@return "), signature);
    }

    public Optional<Total> total() {
        return TOTAL.matcher(text)
                .results()
                .findFirst()
                .map(it -> new Total(it.group(1), it.group().strip()));
    }

    private String tag(String start) {
        int from = text.indexOf(start);
        int body = from + start.length();
        // A tag without a text shares its last space with the next tag.
        int to = text.indexOf(" @", body - 1);
        return from < 0 ? "" : text.substring(body, to < 0 ? text.length() : Math.max(body, to));
    }
}
