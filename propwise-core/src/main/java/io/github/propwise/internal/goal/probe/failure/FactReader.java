package io.github.propwise.internal.goal.probe.failure;

import io.github.propwise.internal.goal.probe.entry.EntryPoints;
import io.github.propwise.internal.goal.probe.entry.Handlers;
import io.github.propwise.internal.goal.probe.verdict.Fact;
import io.github.propwise.internal.goal.probe.verdict.Facts;
import io.github.propwise.internal.goal.probe.verdict.Facts.Callers;
import io.github.propwise.internal.goal.probe.verdict.Oracle;
import io.github.propwise.internal.goal.probe.verdict.Part;
import io.github.propwise.internal.infer.input.Plan;
import io.github.propwise.internal.infer.input.UnknownConstraints;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.Law;
import io.github.propwise.internal.infer.law.ObserverTable;
import io.github.propwise.internal.infer.law.Sameness;
import io.github.propwise.internal.infer.purity.Purities;
import io.github.propwise.internal.read.javadoc.Contract;
import io.github.propwise.internal.read.javadoc.Cue;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.internal.read.program.Program;
import io.github.propwise.internal.read.program.WordLists;
import io.github.propwise.internal.read.program.Words;
import io.github.propwise.internal.worker.probe.Failure;
import io.github.propwise.internal.worker.runtime.Accident;
import io.github.propwise.internal.worker.runtime.Mismatch;
import io.github.propwise.model.Effect;
import io.github.propwise.model.Evidence;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Reads the {@link Facts} of a failure from the law, its code and its Javadoc. */
public record FactReader(
        Program program, Purities purities, EntryPoints entryPoints, Plan.Ready plan, Failure failure) {
    private static final WordLists VERBS = WordLists.read(FactReader.class, "verbs.tsv");

    public Facts read() {
        Law law = plan.law();
        Contract contract =
                law.methods().stream().map(it -> Contract.of(program, it)).reduce(Contract.NONE, Contract::and);
        FailingInput input = new FailingInput(plan, failure);
        PartReader reader = new PartReader(plan, failure, contract, entryPoints);
        List<Part> parts = input.leaves.stream().map(reader::read).toList();
        Set<Fact> known = EnumSet.allOf(Fact.class);
        known.removeIf(it -> !holds(it, contract, input));
        Facts.NullSource source = new NullSources(program).of(failure, input.types);
        Mismatch mismatch = failure.explanation().mismatch();
        return new Facts(
                oracle(law), failure.accident(), source, mismatch, callers(law), known, parts, failure.frequency());
    }

    private Oracle oracle(Law law) {
        if (law.evidence() == Evidence.DECLARED || law.kind().isWrittenClaim()) {
            return Oracle.DECLARED;
        } else if (law.kind().isCrashOnly()) {
            return Oracle.of(failure.accident());
        } else if (law.kind().isRoundTrip() && !law.isConjecture()) {
            return Oracle.PAIR;
        } else if (law.evidence() == Evidence.DOCUMENTED) {
            return Oracle.PROMISE;
        }
        return law.evidence() == Evidence.CONTRACT || law.kind().isSureOnValidInputs() ? Oracle.CONTRACT : Oracle.GUESS;
    }

    private Callers callers(Law law) {
        if (entryPoints.includes(law.methods().get(0))) {
            return Callers.ANYONE;
        } else if (anyMethod(it -> !it.isPublic())) {
            return Callers.PACKAGE;
        }
        return !entryPoints.isExported(law.subject())
                ? Callers.MODULE
                : entryPoints.isApplication() ? Callers.APPLICATION : Callers.ANYONE;
    }

    private boolean holds(Fact fact, Contract contract, FailingInput input) {
        Law law = plan.law();
        MethodInfo method = law.methods().get(0);
        String thrown = failure.exception();
        boolean endless = failure.isEndless() || failure.accident() == Accident.STACK_OVERFLOW;
        boolean pair = oracle(law) == Oracle.PAIR;
        // A Javadoc in another script may allow for a loss unnoticed.
        boolean understood = pair && !contract.isUnread();
        Predicate<MethodInfo> validates =
                it -> isNamed("validating", it) && it.parameterTypes().equals(method.parameterTypes());
        return switch (fact) {
            case THREW -> thrown != null;
            case MOMENT -> failure.circumstances().decisive();
            case DOCUMENTED_NULL -> differs(Mismatch.MISSING) && contract.has(Cue.NULL_RESULT);
            case TESTS_FAIL_TOO -> failure.likeness().recordedFailed() > 0;
            case CAUGHT ->
                thrown != null
                        && law.kind().isCrashOnly()
                        && !entryPoints.isApplication()
                        && new Handlers(program).alwaysCatch(method, thrown);
            case ENDLESS_SOURCE ->
                endless && (input.stubbed || purities.of(method).has(Effect.Kind.IO));
            case SEVERAL_CALLS -> input.calls.size() > 1;
            case DIFFERENT_CALLS -> Set.copyOf(input.calls).size() > 1;
            case LOOSE_POSITION -> plan.inputs().loosePositions();
            case CONSTRUCTOR -> method.isConstructor();
            case DIVIDES -> isNamed("dividing", method);
            case VALIDATOR ->
                !validates.test(method)
                        && law.subject().methods().stream().anyMatch(validates.and(MethodInfo::isPublic));
            case CONJECTURE -> law.isConjecture();
            case TENTATIVE -> law.kind().isTentative();
            case SURE -> law.kind().isSureOnValidInputs();
            case PROMISED -> law.evidence().compareTo(Evidence.DOCUMENTED) <= 0;
            case EXPECTS_EXCEPTION -> Causes.lacksException(plan, failure);
            case MUTATES -> law.isAboutMutators();
            case UNSUPPORTED -> "java.lang.UnsupportedOperationException".equals(thrown);
            case CODEC -> understood && anyMethod(it -> isNamed("coding", it));
            case WRITER ->
                understood
                        && anyMethod(it -> isNamed("writing", it))
                        && !isLoose(method, law.methods().get(1));
            case LOSSY -> pair && (contract.affirms(Cue.LOSS) || isLossy(law, method));
            case TWO_OBJECTS ->
                pair && plan.check().inputs().stream().filter(Input::isReceiver).count() > 1;
            case CHARSET -> pair && (contract.has(Cue.CHARSET) || anyMethod(it -> Cue.CHARSET.isIn(it.id())));
            case PRECONDITION -> contract.has(Cue.PRECONDITION) && failure.accident() != Accident.WRONG_EXCEPTION;
            case UNKNOWN_CONSTRAINT -> !new UnknownConstraints(program).of(plan).isEmpty();
        };
    }

    private static boolean isNamed(String list, MethodInfo method) {
        return VERBS.match(list, method.name());
    }

    private boolean differs(Mismatch mismatch) {
        return failure.explanation().mismatch() == mismatch;
    }

    private boolean anyMethod(Predicate<MethodInfo> filter) {
        return plan.law().methods().stream().anyMatch(filter);
    }

    /** Two enum constants, or two values that the JDK writes, may share a text. A document may lose parts in another format. */
    private boolean isLossy(Law law, MethodInfo writer) {
        JavaType data = law.methods().get(1).returnType();
        boolean guessed = law.evidence() != Evidence.DOCUMENTED && !anyMethod(it -> isNamed("coding", it));
        Sameness sameness = writer.isStatic() && !data.is(law.subject().name()) ? Sameness.of(program, data) : null;
        boolean aliases = program.isEnum(data) || anyMethod(it -> it.owner().startsWith("java."));
        return writer.returnType().isFloating()
                || (aliases && differs(Mismatch.ALIAS))
                || (guessed && sameness != null && sameness.isByText());
    }

    /**
     * A constructor need not read back a text, and a conversion to another class may adapt the value. A class's own
     * toString may be for people if it has options, or if its reader has a name such as {@code parseHost}.
     */
    private static boolean isLoose(MethodInfo writer, MethodInfo reader) {
        if (writer.name().equals("toString") && !writer.isStatic()) {
            return reader.isConstructor()
                    || !writer.parameters().isEmpty()
                    || (Words.first(reader.name()).equals("parse")
                            && !reader.name().equals("parse"));
        }
        boolean converts = Words.first(writer.name()).equals("to") && !ObserverTable.isPlainData(writer.returnType());
        return writer.isConstructor()
                || reader.isConstructor()
                || (converts && !reader.name().equals("toString"));
    }
}
