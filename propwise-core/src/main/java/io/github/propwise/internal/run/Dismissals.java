package io.github.propwise.internal.run;

import io.github.propwise.PropWiseException;
import io.github.propwise.internal.law.Law;
import io.github.propwise.internal.project.Globs;
import java.util.List;

/** The laws that the user's configuration leaves out. */
final class Dismissals {
    private record Rule(String kind, Globs where) {}

    private final List<Rule> rules;

    Dismissals(List<String> lines) {
        rules = lines.stream()
                .filter(line -> !line.isBlank())
                .map(Dismissals::rule)
                .toList();
    }

    private static Rule rule(String line) {
        String[] parts = line.split(":", 2);
        if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
            throw new PropWiseException("dismiss takes <law>:<glob>, such as idempotence:com.acme.Text#chop or"
                    + " *:com.acme.legacy, but is given '" + line + "'.");
        }
        return new Rule(parts[0].strip(), new Globs(List.of(parts[1])));
    }

    boolean dismisses(Law law) {
        for (Rule rule : rules) {
            if ((rule.kind().equals("*") || rule.kind().equals(law.kind()))
                    && law.methods().stream()
                            .anyMatch(method -> rule.where().matches(method.id())
                                    || rule.where()
                                            .matches(law.subject().name()
                                                    + method.id()
                                                            .substring(method.owner()
                                                                    .length())))) {
                return true;
            }
        }
        return false;
    }
}
