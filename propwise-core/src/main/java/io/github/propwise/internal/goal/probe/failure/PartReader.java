package io.github.propwise.internal.goal.probe.failure;

import io.github.propwise.internal.goal.probe.entry.EntryPoints;
import io.github.propwise.internal.goal.probe.failure.FailingInput.Leaf;
import io.github.propwise.internal.goal.probe.verdict.Part;
import io.github.propwise.internal.goal.probe.verdict.Part.Mark;
import io.github.propwise.internal.goal.probe.verdict.Part.Place;
import io.github.propwise.internal.goal.probe.verdict.Part.Sort;
import io.github.propwise.internal.infer.input.Plan;
import io.github.propwise.internal.infer.input.code.NullValue;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.Law;
import io.github.propwise.internal.read.javadoc.Contract;
import io.github.propwise.internal.read.javadoc.Cue;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.worker.probe.Failure;
import io.github.propwise.internal.worker.runtime.Accident;
import io.github.propwise.internal.worker.search.Oddity;
import io.github.propwise.internal.worker.search.Suspect;
import io.github.propwise.model.Evidence;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reads what the law, the code and the Javadoc say about the parts of a failing input. */
record PartReader(Plan.Ready plan, Failure failure, Contract contract, EntryPoints entryPoints) {
    private static final int LARGEST_AMOUNT = 1_000_000;

    Part read(Leaf leaf) {
        Set<Mark> marks = EnumSet.allOf(Mark.class);
        marks.removeIf(it -> !holds(it, leaf));
        Suspect suspect = leaf.suspect();
        Set<Oddity> oddities = EnumSet.noneOf(Oddity.class);
        oddities.addAll(suspect.oddities());
        oddities.removeIf(it -> it == Oddity.HUGE ? isPromisedFor(leaf) : leaf.sort() == Sort.DATE && !it.isExtreme());
        MethodInfo answers = leaf.site().answers();
        boolean nothing = answers != null && (leaf.type().is("java.util.Optional") || leaf.sort() == Sort.NULL);
        // A text that is cut from another argument may come out empty.
        boolean cutOff = leaf.sort() == Sort.TEXT && failure.derived().containsValue("") && !marks.contains(Mark.FIRST);
        if (answers != null && answers.returnType().equals(JavaType.OBJECT)) {
            // Other code puts an attribute into a request or a session, so its absence is as arbitrary as any value.
            oddities.clear();
        } else if (nothing || cutOff || (leaf.sort() == Sort.CALLS && Objects.equals(leaf.literal(), 0))) {
            oddities.add(Oddity.EMPTY);
        }
        return new Part(leaf.sort(), leaf.site().place(), oddities, suspect.low(), suspect.high(), marks);
    }

    private boolean holds(Mark mark, Leaf leaf) {
        Law law = plan.law();
        MethodInfo method = law.methods().get(0);
        List<JavaType> types = method.parameterTypes();
        FailingInput.Site site = leaf.site();
        Set<Oddity> odd = leaf.suspect().oddities();
        int parameter = method.parameters().stream()
                .map(MethodInfo.Parameter::name)
                .toList()
                .indexOf(site.variable());
        boolean argument = parameter >= 0 && !site.nested();
        boolean crash = law.kind().isCrashOnly();
        int fromTests =
                failure.likeness().distance(leaf.suspect().path().get(0)).orElse(-1);
        return switch (mark) {
            case NESTED -> site.nested();
            case PLAIN_CALL -> argument && types.stream().allMatch(it -> it.isPlain() || it.isText());
            case FIRST -> argument && leaf.type().isText() && types.indexOf(types.get(parameter)) == parameter;
            case OPTION ->
                law.kind().isRoundTrip()
                        ? isOption(law, site, parameter)
                        : leaf.type().erasure().matches("java.math.(RoundingMode|MathContext)");
            case FROM_CLIENT -> crash && isFromClient(leaf, method, parameter);
            case DOCUMENTED ->
                crash ? !site.nested() && isAllowed(leaf) : odd.contains(Oddity.NOT_FINITE) && contract.has(Cue.NAN);
            case LIKE_TESTS -> fromTests == 0 || (fromTests == 1 && odd.isEmpty() && leaf.sort() != Sort.NULL);
            case UNLIKE_TESTS -> fromTests < 0 && failure.likeness().recordedValid() > 0 && site.nested();
        };
    }

    private boolean isAllowed(Leaf leaf) {
        boolean negative = leaf.suspect().oddities().equals(Set.of(Oddity.NEGATIVE));
        return leaf.literal() instanceof NullValue.Reason reason
                ? reason != NullValue.Reason.PASSED
                : negative && contract.parameter(leaf.site().variable()).takesNegative();
    }

    /** Whether it configures a conversion, as a field of a codec or a further argument does, and is not its data. */
    private static boolean isOption(Law law, FailingInput.Site site, int parameter) {
        boolean convertsReceiver = law.methods().stream()
                .anyMatch(it -> it.isConstructor()
                        || (!it.isStatic() && it.parameters().isEmpty())
                        || it.returnType().is(law.subject().name()));
        int firstOption = convertsReceiver && !law.methods().get(0).isStatic() ? 0 : 1;
        return site.place() == Place.RECEIVER ? !convertsReceiver : parameter >= firstOption;
    }

    /** A client also chooses whether a lookup by its argument finds anything. */
    private boolean isFromClient(Leaf leaf, MethodInfo method, int parameter) {
        MethodInfo lookup = leaf.site().answers();
        if (lookup == null) {
            return parameter >= 0
                    && leaf.sort() != Sort.NULL
                    && leaf.sort() != Sort.CALLS
                    && entryPoints.isSent(method, parameter);
        }
        boolean absent = leaf.type().is("java.util.Optional") && failure.accident() == Accident.NO_ELEMENT;
        return absent && lookup.parameters().size() == 1 && entryPoints.passesOn(method, lookup);
    }

    /** A promise is meant for amounts up to a million, and an algebraic one for all of {@code int}. */
    private boolean isPromisedFor(Leaf leaf) {
        boolean algebraic = plan.check().inputs().stream().anyMatch(Input::operand);
        return plan.law().evidence() == Evidence.DOCUMENTED
                && !plan.law().kind().isRoundTrip()
                && leaf.sort() == Sort.WHOLE_NUMBER
                && leaf.literal() instanceof Number number
                && Math.abs(number.doubleValue()) < (algebraic ? Integer.MAX_VALUE : LARGEST_AMOUNT);
    }
}
