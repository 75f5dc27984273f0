package io.github.propwise.internal.goal.probe.failure;

import io.github.propwise.internal.goal.probe.failure.FailingInput.Leaf;
import io.github.propwise.internal.goal.probe.verdict.Part;
import io.github.propwise.internal.infer.input.Plan;
import io.github.propwise.internal.infer.law.Command;
import io.github.propwise.internal.infer.law.Law;
import io.github.propwise.internal.infer.law.Step;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.worker.coverage.NullOrigin;
import io.github.propwise.internal.worker.probe.Failure;
import io.github.propwise.internal.worker.runtime.Accident;
import io.github.propwise.internal.worker.search.Oddity;
import io.github.propwise.internal.worker.search.StoredRecipe;
import io.github.propwise.model.Evidence;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names what breaks have in common, so that one fault, or one habit of a module, is one finding. */
public final class Causes {
    private Causes() {}

    /** The ill-made object that a crash needs, or else the place that threw, or else the method; for a round trip, its reader. */
    public static String of(Program program, Plan.Ready plan, Failure failure) {
        Law law = plan.law();
        String frame = failure.frame();
        if (lacksException(plan, failure)) {
            // A class that omits the check usually omits it everywhere.
            return law.kind() + " without the exception that it names";
        } else if (!frame.isEmpty()) {
            // A parser that never checks for the end of its input throws at many lines for that one reason.
            boolean overrun =
                    failure.accident() == Accident.NO_ELEMENT || failure.accident() == Accident.INDEX_OUT_OF_BOUNDS;
            String place = overrun
                    ? "overrun in " + frame.substring(0, frame.lastIndexOf(':'))
                    : failure.exception() + " at " + frame;
            return illMade(plan, failure).orElse(place);
        } else if (plan.check().then().stream().anyMatch(Step.Bracketed.class::isInstance)) {
            // Code that relies on the default locale or time zone usually does so throughout, or through one helper.
            return law.kind() + " " + law.subject().packageName();
        }
        MethodInfo method = law.methods().get(law.kind().isRoundTrip() ? 1 : 0);
        // The overrides of a method, and the clauses of a contract, share the faults of a design, such as an equals
        // without a hashCode.
        String owner = program.lineage(law.subject().name())
                .flatMap(type -> type.methods().stream())
                .filter(it -> it.declaration() != null && it.name().equals(method.name()) && !it.isConstructor())
                .map(MethodInfo::owner)
                .reduce(law.subject().name(), (below, above) -> above);
        return law.kind() + " " + owner + (law.evidence() == Evidence.CONTRACT ? "" : "#" + method.name());
    }

    /** Whether the last call of the sequence should have thrown. */
    static boolean lacksException(Plan.Ready plan, Failure failure) {
        List<Command> commands = plan.check().commands();
        List<StoredRecipe> calls = commands.isEmpty()
                ? List.of()
                : failure.inputs().parts().get(plan.inputs().variables().size()).parts();
        return !calls.isEmpty()
                && expectsException(
                        commands.get(calls.get(calls.size() - 1).choice()).then());
    }

    /** A field that was left null, a call whose null a class overlooks, or the odd arguments from which one object was made, if the crash needs no more. */
    private static Optional<String> illMade(Plan.Ready plan, Failure failure) {
        NullOrigin origin = failure.explanation().nullOrigin();
        if (origin.kind() == NullOrigin.Kind.FIELD) {
            return Optional.of("null in " + origin.owner() + "." + origin.name());
        } else if (origin.kind() == NullOrigin.Kind.CALL) {
            return Optional.of("null from " + origin.owner() + "." + origin.name() + " in "
                    + plan.law().subject().name());
        }
        List<Leaf> leaves = new FailingInput(plan, failure).leaves;
        Set<String> holders = leaves.stream().map(it -> it.site().holder()).collect(Collectors.toSet());
        List<Oddity> odd = Stream.of(Oddity.ZERO, Oddity.NEGATIVE, Oddity.EMPTY)
                .filter(oddity -> leaves.stream()
                        .anyMatch(it -> it.sort() != Part.Sort.CALLS
                                && it.suspect().oddities().contains(oddity)))
                .toList();
        return holders.stream()
                .filter(it -> holders.size() == 1 && !odd.isEmpty() && !it.isEmpty() && !it.startsWith("java."))
                .map(it -> it + " made with " + odd)
                .findFirst();
    }

    private static boolean expectsException(List<Step> steps) {
        return steps.stream()
                .anyMatch(step -> step instanceof Step.Throws
                        || (step instanceof Step.When when && expectsException(when.steps())));
    }
}
