package io.github.propwise.internal.purity;

import io.github.propwise.internal.purity.Summary.Cause;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Runs one target's steps over sets of objects until they stop growing, and records the outcome in its summary. */
final class Evaluation {
    private static final Nodes NONE = new Nodes();
    private static final int WORK_PER_METHOD = 6_000;
    private static final int WORK_PER_STEP = 60;

    final Solver solver;
    final Summary summary;
    final Heap heap;
    final Footprint found = Footprint.blank();

    private final Code code;
    private final long workLimit;
    private final @Nullable Nodes[] variables;
    private final Set<Fact> facts = new LinkedHashSet<>();
    private final Set<Field> staticReads = new LinkedHashSet<>();
    private final Set<Summary> callees = new LinkedHashSet<>();
    private final Set<List<Object>> replayed = new HashSet<>();
    private final boolean mayBeRedundant;
    private boolean catches;
    private boolean hasEffect;
    private boolean reachesAbandoned;

    Evaluation(Solver solver, Summary summary) {
        this.solver = solver;
        this.summary = summary;
        this.code = summary.target.code;
        this.variables = new Nodes[code.parameters + code.steps.size()];
        this.heap = summary.heap == null ? new Heap() : summary.heap;
        this.workLimit = heap.work() + WORK_PER_METHOD + (long) WORK_PER_STEP * code.steps.size();
        Summary general = summary.target.general;
        this.mayBeRedundant =
                general != null && general != summary && general.isSaturated() && !summary.isGivenLambda();
        if (summary.target.member.isInitializer()) {
            summary.heap = heap;
        }
    }

    /** Whether those who depend on the summary must look again. */
    boolean run() {
        // Only a method in a cycle is evaluated twice. In a large cycle, precision costs many more rounds.
        summary.abandoned |= summary.isSaturated() && summary.heap == null;
        for (int i = 0; i < code.parameters; i++) {
            variables[i] = Nodes.of(solver.roots.parameter(i));
        }
        int initial = heap.version();
        boolean again = true;
        while (again) {
            int version = heap.version();
            int thrown = found.thrown.size();
            again = (pass() && code.loops) || heap.version() > version || (catches && found.thrown.size() > thrown);
            if (isRedundant()) {
                summary.redundant = true;
                return true;
            }
            if (isExhausted()) {
                summary.abandoned = true;
                summary.heap = null;
                new Evaluation(solver, summary).run();
                return true;
            }
        }
        if (summary.abandoned) {
            note(Fact.strayWrite(summary.target.member));
            found.returns.add(solver.roots.unknown);
            for (Node written : found.writes.keySet()) {
                found.edges.add(new Summary.Edge(written.shortened(0), Field.ANY, solver.roots.unknown));
            }
        }
        summary.facts = List.copyOf(facts);
        summary.staticReads = List.copyOf(staticReads);
        summary.callees = List.copyOf(callees);
        summary.hasEffect = hasEffect;
        summary.reachesAbandoned = reachesAbandoned;
        if (summary.heap != null) {
            return heap.version() > initial;
        }
        exportEdges();
        Footprint before = summary.footprint;
        Footprint start = summary.abandoned && hasEffect ? before.saturated(solver.roots) : before;
        summary.footprint = start.with(found, solver.roots);
        return summary.footprint != before;
    }

    boolean isExhausted() {
        return !summary.abandoned && heap.work() > workLimit;
    }

    private boolean isRedundant() {
        return hasEffect && reachesAbandoned && mayBeRedundant;
    }

    /** Only the last pass says what is called, since only it knows all that the receivers can be. */
    private boolean pass() {
        facts.clear();
        staticReads.clear();
        callees.clear();
        replayed.clear();
        hasEffect = false;
        reachesAbandoned = summary.abandoned;
        boolean grown = false;
        for (int i = 0; i < code.steps.size() && !isExhausted() && !isRedundant(); i++) {
            Nodes result = step(code.steps.get(i));
            if (!result.isEmpty()) {
                Nodes variable = variables[code.parameters + i];
                if (variable == null) {
                    variables[code.parameters + i] = result;
                    grown = true;
                } else {
                    grown |= variable.addAll(result);
                }
            }
        }
        return grown;
    }

    /** The result is the caller's to keep. */
    private Nodes step(Code.Step step) {
        switch (step.action) {
            case NEW -> {
                return create(step, (RuntimeType) step.subject);
            }
            case CAUGHT -> {
                return caught(step);
            }
            case UNKNOWN -> {
                return Nodes.of(solver.roots.unknown);
            }
            case CAST -> {
                return cast(operand(step, 0), (String) step.subject);
            }
            case LOAD -> {
                return heap.load(operand(step, 0), field(step));
            }
            case GET_STATIC -> {
                return readStatic(field(step));
            }
            case STORE, ARRAY_STORE, CACHE -> assign(step);
            case PUT_STATIC, CACHE_STATIC -> assignStatic(step);
            case RETURN -> found.returns.addAll(operand(step, 0));
            case THROW -> raise(operand(step, 0));
            case READ_ENUM -> staticReads.add(field(step));
            case CALL_IMPLICIT -> new ImplicitCalls(this, step).make((ImplicitCall) step.subject, operand(step, 0));
            case FACT -> note((Fact) step.subject);
            default -> {
                Nodes[] arguments = new Nodes[step.operands.length];
                for (int i = 0; i < arguments.length; i++) {
                    arguments[i] = operand(step, i);
                }
                return new CallSite(this, step).call(arguments);
            }
        }
        return NONE;
    }

    private Nodes create(Code.Step step, RuntimeType type) {
        Node created = summary.abandoned ? solver.roots.unknown : heap.fresh(step, type);
        if (type.isExact() && type.lambda() == null) {
            for (Member finalizer : solver.overrides.finalizer(type.name())) {
                // It runs when nothing can see the object any more, so only its other effects count.
                called(solver.current(solver.dispatch.virtual(finalizer).on(type), Map.of(), summary));
            }
        }
        return Nodes.of(created);
    }

    /** A caught exception is new, and may carry any object; or it is one that the method was given. */
    private Nodes caught(Code.Step step) {
        catches = true;
        Nodes exceptions = create(step, RuntimeType.OPEN);
        obscure(exceptions.get(0), Field.ANY);
        exceptions.addAll(found.thrown);
        return exceptions;
    }

    /** Notes the objects that a caller's function gets to see, where they may be shared ones. */
    void handOut(Nodes objects) {
        for (int i = 0; i < objects.size(); i++) {
            Node object = objects.get(i);
            if (object.parent != null && !summary.givenToCallbacks.contains(object)) {
                summary.givenToCallbacks = Stream.concat(summary.givenToCallbacks.stream(), Stream.of(object))
                        .toList();
            }
        }
    }

    void raise(Nodes exceptions) {
        for (int i = 0; i < exceptions.size(); i++) {
            Node exception = exceptions.get(i);
            if (exception.kind == Node.Kind.PARAMETER || exception.kind == Node.Kind.STATIC) {
                found.thrown.add(exception);
            }
        }
    }

    private Field field(Code.Step step) {
        return step.subject instanceof Field field ? field : solver.classes.field(step.member());
    }

    private Nodes operand(Code.Step step, int index) {
        int[] origins = step.operands[index];
        if (origins.length <= 1) {
            Nodes only = origins.length == 0 ? null : variables[origins[0]];
            return only == null ? NONE : only;
        }
        Nodes all = new Nodes();
        for (int origin : origins) {
            all.addAll(variables[origin]);
        }
        return all;
    }

    private Nodes cast(Nodes values, String type) {
        Nodes fitting = new Nodes();
        for (int i = 0; i < values.size(); i++) {
            if (solver.classes.canBe(values.get(i).type, type)) {
                fitting.add(values.get(i));
            }
        }
        return fitting;
    }

    private Nodes readStatic(Field field) {
        if (field.member.owner().equals("java/lang/System")) {
            note(Fact.harmlessIo("uses System." + field.member.name()));
            return Nodes.of(
                    solver.roots.fresh(new RuntimeType(RuntimeType.Precision.MODELLED, "java/lang/Object", null)));
        }
        staticReads.add(field);
        return ValueTypes.isTracked(Type.getType(field.member.descriptor()))
                ? heap.load(Nodes.of(solver.roots.statics), field)
                : NONE;
    }

    private void assign(Code.Step step) {
        Field field = field(step);
        Nodes holders = operand(step, 0);
        if (step.action != Code.Action.CACHE) {
            String guard = field.isDeclared() ? field.member.owner() : Cause.ANY_OBJECT;
            write(
                    holders,
                    new Cause(field, step.action == Code.Action.ARRAY_STORE ? "[" : guard, null, CallChain.EMPTY));
        }
        store(holders, field, operand(step, 1));
    }

    private void assignStatic(Code.Step step) {
        Field field = field(step);
        if (step.action == Code.Action.PUT_STATIC) {
            note(new Fact(Trait.STATIC_STATE, "writes static field " + field, field));
        }
        if (!summary.abandoned) {
            heap.store(solver.roots.statics, field, operand(step, 0));
        }
    }

    void store(Nodes holders, Field field, Nodes values) {
        for (int i = 0; i < holders.size() && !values.isEmpty() && !summary.abandoned && !isExhausted(); i++) {
            Node holder = holders.get(i);
            if (!field.isDeclared() || solver.classes.canBe(holder.type, field.member.owner())) {
                heap.store(holder, field, values);
            }
        }
    }

    /** From now on these fields may hold anything, so that a write through them is not lost. */
    void obscure(Node holder, Field... fields) {
        for (Field field : fields) {
            store(Nodes.of(holder), field, Nodes.of(solver.roots.unknown));
        }
    }

    void write(Nodes objects, Cause cause) {
        for (int i = 0; i < objects.size(); i++) {
            Node object = objects.get(i);
            switch (object.kind) {
                case PARAMETER -> writeParameter(object, cause);
                case STATIC -> writeStatic(object, cause);
                case UNKNOWN ->
                    note(Fact.strayWrite((cause.callee() == null ? summary.target : cause.callee()).member));
                case FRESH -> {}
            }
        }
    }

    /** A write that may or may not happen. */
    void doubt(Node object, Cause cause) {
        boolean possible = switch (object.kind) {
            case STATIC -> solver.holdings.canChange(object, cause.guard(), summary);
            case PARAMETER -> fits(object, cause);
            default -> true;
        };
        if (possible) {
            write(Nodes.of(solver.roots.unknown), cause);
        }
    }

    private void writeParameter(Node object, Cause cause) {
        if (fits(object, cause)) {
            found.write(object, cause);
        }
    }

    /** Whether the declared type of a parameter, or of a field below one, lets it be what is written to. */
    private boolean fits(Node object, Cause cause) {
        String declared = object.parent == null
                ? summary.target.parameterType(object.parameter)
                : object.field.member.descriptor();
        return solver.classes.canHold(declared, cause.guard());
    }

    private void writeStatic(Node object, Cause cause) {
        if (solver.holdings.canChange(object, cause.guard(), summary)) {
            Field field = object.prefix(0).field;
            Type type = Type.getType(field.member.descriptor());
            note(
                    solver.classes.isSubtype(type.getInternalName(), "java/util/Random")
                            ? new Fact(Trait.RANDOMNESS, "draws from " + field, field)
                            : new Fact(Trait.STATIC_STATE, "changes what static field " + field + " holds", field));
        }
    }

    void note(Fact fact) {
        facts.add(fact);
        hasEffect |= fact.trait().isEffect();
    }

    /** Wrappers can wrap each other without end, so each gets one turn in a pass. */
    boolean isFirstReplay(Node receiver, Object call) {
        return replayed.add(List.of(receiver, call));
    }

    void called(Summary callee) {
        callees.add(callee);
        hasEffect |= callee.hasEffect;
        reachesAbandoned |= callee.reachesAbandoned;
    }

    /** The references that outlive the call: those below its parameters and its result. */
    private void exportEdges() {
        if (heap.holders().isEmpty()) {
            return;
        }
        Nodes visible = new Nodes();
        for (Node holder : heap.holders().keySet()) {
            if (holder.kind == Node.Kind.PARAMETER
                    || (holder.kind == Node.Kind.STATIC && summary.target.isInternal())) {
                visible.add(holder);
            }
        }
        addFresh(found.returns, visible);
        for (int next = 0; next < visible.size(); next++) {
            Node holder = visible.get(next);
            for (Map.Entry<Field, Nodes> slot :
                    heap.holders().getOrDefault(holder, Map.of()).entrySet()) {
                Nodes values = slot.getValue();
                addFresh(values, visible);
                for (int i = 0; i < values.size(); i++) {
                    found.edges.add(new Summary.Edge(holder, slot.getKey(), values.get(i)));
                }
            }
        }
    }

    private static void addFresh(Nodes values, Nodes to) {
        for (int i = 0; i < values.size(); i++) {
            if (values.get(i).isFresh()) {
                to.add(values.get(i));
            }
        }
    }
}
