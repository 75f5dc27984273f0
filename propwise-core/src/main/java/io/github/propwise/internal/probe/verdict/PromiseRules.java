package io.github.propwise.internal.probe.verdict;

import static io.github.propwise.internal.probe.verdict.Rule.bug;
import static io.github.propwise.internal.probe.verdict.Rule.dismissed;
import static io.github.propwise.internal.probe.verdict.Rule.question;

import io.github.propwise.internal.program.JavaType;
import io.github.propwise.internal.search.Oddity;
import io.github.propwise.model.Evidence;
import java.util.List;

/** Judges a law that Java or the Javadoc promises. It is a bug unless the input lies outside the promise. */
final class PromiseRules {
    static final List<Rule> ALL = List.of(
            dismissed(
                    "value-cannot-exist",
                    "it throws on a value that is not meant to exist",
                    it -> it.threw() && !it.law().isSuggestion()),
            dismissed(
                    "not-comparable",
                    "the values are not of the kind that it is meant to compare",
                    it -> it.law().kind().isOrdering()
                            && it.plan().check().inputs().stream()
                                    .anyMatch(input -> input.type().is(JavaType.OBJECT.name()))),
            bug(
                    "broken-contract",
                    1,
                    "it breaks a contract of Java",
                    it -> it.law().evidence() == Evidence.CONTRACT),
            question(
                    "promise-in-a-corner",
                    5,
                    "it takes an extreme or negative number, which the promise may not be meant for",
                    it -> it.needs(Oddity.HUGE, Oddity.NEGATIVE)
                            || (it.needs(Oddity.NOT_FINITE) && !it.javadoc().coversNaN())),
            bug("broken-promise", 1, "it breaks what its Javadoc promises", it -> true));

    private PromiseRules() {}
}
