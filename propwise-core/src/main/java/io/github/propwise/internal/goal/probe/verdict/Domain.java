package io.github.propwise.internal.goal.probe.verdict;

import io.github.propwise.internal.base.project.Table;
import io.github.propwise.internal.worker.search.Oddity;
import java.util.List;
import java.util.stream.Stream;

/** Whether the method is meant for each part that a failure needs, by a table of roles against oddities. */
final class Domain {
    private static final String ANY = "*";
    private static final List<List<String>> TABLE = Table.read(Domain.class, "domain.tsv");
    private static final int DOUBT = TABLE.get(0).indexOf("doubt");

    private Domain() {}

    /** Empty when everything is in the domain. */
    static Stream<Verdict> objections(Facts facts) {
        int column = TABLE.get(0).indexOf(facts.oracle().name());
        return facts.parts().stream()
                .flatMap(part -> rows(facts, part, column))
                .filter(row -> !row.get(column).equals("in"))
                .map(row -> {
                    Rule rule = row.get(column).equals("out") ? Rule.OUTSIDE_DOMAIN : Rule.valueOf(row.get(DOUBT));
                    return new Verdict(rule, "it needs " + row.get(DOUBT + 1) + ", " + rule.why());
                });
    }

    /** For each oddity, or for none, the first row that fits the part's role or sort and has an answer. */
    private static Stream<List<String>> rows(Facts facts, Part part, int column) {
        List<String> oddities = oddities(facts, part).map(Oddity::name).toList();
        String role = Role.of(facts, part).name();
        return (oddities.isEmpty() ? Stream.of(ANY) : oddities.stream())
                .flatMap(oddity -> TABLE.stream()
                        .filter(row -> List.of(role, part.sort().name(), ANY).contains(row.get(0)))
                        .filter(row -> List.of(oddity, ANY).contains(row.get(1))
                                && !row.get(column).equals("-"))
                        .limit(1));
    }

    /** A guess also meets zeros inside everyday objects. Beside an invisible character or a NaN, no mild oddity counts. */
    private static Stream<Oddity> oddities(Facts facts, Part part) {
        boolean guess = facts.oracle() == Oracle.GUESS;
        boolean usualNumber = guess && !part.isArgument() && facts.frequency().everydayFailed() == 0;
        return part.oddities().stream()
                .filter(it -> !(usualNumber && (it == Oddity.ZERO || it == Oddity.NEGATIVE)))
                .filter(it -> it.isExtreme() || !(guess && facts.needs(Oddity.INVISIBLE, Oddity.NOT_FINITE)))
                .sorted();
    }
}
