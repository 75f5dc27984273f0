package io.github.propwise.internal.input.constraint;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a few texts that a regular expression matches. What it does not understand gives none. */
final class RegexSamples {
    private static final int ATTEMPTS = 12;
    private static final int MAX_REGEX = 600;
    private static final String ALPHABET = "012359abcfxzABFTZ-_.:/+@ ,;=#%&*!?<>()[]{}\"'\\|$^~\t\n\u00e9";
    private static final Pattern ATOM = Pattern.compile(
            "\\[\\^?]?(?:\\\\.|\\[[^]]*]|[^]])*+]|\\\\[pP]\\{\\w+}|\\\\u\\w{4}|\\\\.|.", Pattern.DOTALL);
    private static final Pattern GROUP = Pattern.compile("\\((?:\\?(?:<\\w+>|<?[=!]|>|[a-zA-Z-]*:?))?");
    private static final Pattern QUANTIFIER = Pattern.compile("(?:([?*+])|\\{(\\d{1,2})(,\\d*)?})[?+]?");

    private final String regex;
    private final Random random;
    private int at;

    private RegexSamples(String regex, Random random) {
        this.regex = regex;
        this.random = random;
    }

    static List<String> of(String regex) {
        try {
            Pattern pattern = Pattern.compile(regex);
            Random random = new Random(regex.hashCode());
            return Stream.generate(() -> new RegexSamples(regex, random).alternatives())
                    .limit(regex.length() > MAX_REGEX ? 0 : ATTEMPTS)
                    .filter(text -> !text.isEmpty()
                            && text.length() < 80
                            && pattern.matcher(text).matches())
                    .distinct()
                    .limit(6)
                    .toList();
        } catch (PatternSyntaxException notUnderstood) {
            return List.of();
        }
    }

    private String alternatives() {
        List<String> options = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        while (at < regex.length() && regex.charAt(at) != ')') {
            if (regex.charAt(at) == '|') {
                options.add(text.toString());
                text.setLength(0);
                at++;
            } else {
                repeated(text);
            }
        }
        options.add(text.toString());
        return options.get(random.nextInt(options.size()));
    }

    private void repeated(StringBuilder text) {
        int start = at;
        String first = atom();
        Matcher quantifier = match(QUANTIFIER);
        int end = at;
        int times = 1;
        if (quantifier != null && quantifier.group(1) == null) {
            times = Integer.parseInt(quantifier.group(2)) + (quantifier.group(3) == null ? 0 : random.nextInt(2));
        } else if (quantifier != null) {
            times = quantifier.group(1).equals("+")
                    ? 1 + random.nextInt(2)
                    : random.nextInt(quantifier.group(1).equals("?") ? 2 : 3);
        }
        for (int i = 0; i < times && text.length() < MAX_REGEX; i++) {
            at = start;
            text.append(i == 0 ? first : atom());
        }
        at = end;
    }

    private String atom() {
        Matcher group = match(GROUP);
        if (group != null) {
            String inside = alternatives();
            at = Math.min(at + 1, regex.length());
            return group.group().matches(".*[=!]") ? "" : inside;
        }
        Matcher atom = match(ATOM);
        if (atom == null || atom.group().matches("[\\^$]|\\\\[bAzZG]")) {
            return "";
        }
        Pattern one = Pattern.compile(atom.group());
        List<String> fitting = (ALPHABET + atom.group())
                .chars()
                .mapToObj(Character::toString)
                .filter(one.asMatchPredicate())
                .toList();
        return fitting.isEmpty() ? "" : fitting.get(random.nextInt(fitting.size()));
    }

    private @Nullable Matcher match(Pattern token) {
        Matcher matcher = token.matcher(regex).region(at, regex.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher;
    }
}
