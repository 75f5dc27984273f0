package io.github.propwise.internal.purity;

import io.github.propwise.internal.purity.Question.Fallback;
import io.github.propwise.internal.purity.Question.Use;
import io.github.propwise.internal.purity.Summary.Cause;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Restates a callee's footprint in the caller's terms, after answering what the callee asks about its arguments. */
final class Application {
    private static final int MAX_ANSWERS = 12;
    private static final int MAX_CLASSES_IN_ANSWER = 4;

    private final Evaluation caller;
    private final Solver solver;
    private final Code.Step site;
    private final Nodes[] arguments;
    private @Nullable IdentityHashMap<Node, Nodes> resolved;

    Application(Evaluation caller, Code.Step site, Nodes[] arguments) {
        this.caller = caller;
        this.solver = caller.solver;
        this.site = site;
        this.arguments = arguments;
    }

    void apply(Summary general, Nodes result) {
        Summary callee = general.target.kind == Target.Kind.WIDE_JOIN ? general : specialise(general);
        Footprint footprint = callee.footprint;
        if (!footprint.questions.isEmpty()) {
            for (Map.Entry<Question, Use> asked : footprint.questions.entrySet()) {
                passOn(asked.getKey(), asked.getValue(), callee.answers.containsKey(asked.getKey()));
            }
        }
        if (!footprint.edges.isEmpty() && !caller.summary.abandoned) {
            for (Summary.Edge edge : footprint.edges) {
                caller.store(resolve(edge.holder()), edge.field(), resolve(edge.value()));
            }
        }
        for (int i = 0; i < footprint.returns.size(); i++) {
            result.addAll(resolve(footprint.returns.get(i)));
        }
        for (int i = 0; i < footprint.thrown.size(); i++) {
            caller.raise(resolve(footprint.thrown.get(i)));
        }
        applyEffects(callee);
    }

    /** All that counts of a call whose result and stores stay inside library code. */
    void applyEffects(Summary callee) {
        caller.called(callee);
        Footprint footprint = callee.footprint;
        if (!footprint.writes.isEmpty()) {
            for (Map.Entry<Node, Cause> write : footprint.writes.entrySet()) {
                write(write.getKey(), write.getValue().through(callee.target));
            }
        }
        if (!footprint.implicitCalls.isEmpty()) {
            for (ImplicitCall.Pending pending : footprint.implicitCalls) {
                new ImplicitCalls(caller, site).make(pending.call(), resolve(pending.node()));
            }
        }
    }

    /** A write that reaches the caller's arguments only through merged objects may not reach them at all. */
    private void write(Node written, Cause cause) {
        Nodes possible = resolve(written);
        Nodes certain = written.parent == null ? possible : certainly(written);
        caller.write(certain, cause);
        for (int i = 0; certain != possible && i < possible.size(); i++) {
            if (!possible.get(i).isFresh() && !certain.contains(possible.get(i))) {
                caller.doubt(possible.get(i), cause);
            }
        }
    }

    private Nodes certainly(Node node) {
        if (node.parent == null) {
            return resolve(node);
        }
        Nodes holders = certainly(node.parent);
        Nodes distinct = new Nodes();
        for (int i = 0; i < holders.size(); i++) {
            Node holder = holders.get(i);
            if (!holder.isFresh() || (node.field != Field.ANY && !holder.type.isOpen())) {
                distinct.add(node.field == Field.ANY ? holder.child(Field.ANY) : holder);
            }
        }
        if (node.field == Field.ANY) {
            return distinct;
        }
        return holders == resolve(node.parent) && distinct.size() == holders.size()
                ? resolve(node)
                : caller.heap.load(distinct, node.field);
    }

    /** Each answer can lead the callee into code that asks more. */
    private Summary specialise(Summary general) {
        Summary callee = general;
        while (!callee.footprint.questions.isEmpty()) {
            Map<Question, Set<RuntimeType>> answers = null;
            for (Map.Entry<Question, Use> asked : callee.footprint.questions.entrySet()) {
                Set<RuntimeType> answer =
                        callee.answers.containsKey(asked.getKey()) ? null : answer(asked.getKey(), asked.getValue());
                if (answer != null) {
                    answers = answers == null ? new HashMap<>(callee.answers) : answers;
                    answers.put(asked.getKey(), answer);
                }
            }
            if (answers == null || answers.size() > MAX_ANSWERS) {
                break;
            }
            callee = solver.current(general.target, answers, caller.summary);
            if (callee == general) {
                break;
            }
        }
        return callee;
    }

    /** Null when the callee would learn nothing from it. */
    private @Nullable Set<RuntimeType> answer(Question question, Use use) {
        if (question.node().field == Field.ANY || (caller.summary.abandoned && question.node().parent != null)) {
            return null;
        }
        Nodes objects = resolve(question.node());
        if (objects.size() == 1 && isOpenParameter(objects.get(0)) && objects.get(0).parent != null) {
            return null;
        }
        Set<RuntimeType> classes = new LinkedHashSet<>(4);
        boolean followed = false;
        for (int i = 0; i < objects.size(); i++) {
            for (RuntimeType type : solver.holdings.classesAt(objects.get(i), question.type(), caller.summary)) {
                boolean telling = solver.classes.isFollowed(type) || solver.classes.isModuleContract(type);
                followed |= telling;
                classes.add(telling ? type : bound(objects.get(i), type, question, use));
            }
        }
        boolean useful = switch (use.fallback()) {
            case JOIN -> !classes.contains(RuntimeType.OPEN);
            case CONTRACT -> followed;
            case ADAPTER, CALLBACK -> followed || classes.isEmpty();
        };
        return useful && classes.size() <= MAX_CLASSES_IN_ANSWER ? classes : null;
    }

    private boolean isOpenParameter(Node node) {
        return node.kind == Node.Kind.PARAMETER && caller.summary.answers.isEmpty() && !node.field.isDeclared();
    }

    /** Inherited code that runs on the caller's own receiver can only reach the overrides below the caller's class. */
    private RuntimeType bound(Node object, RuntimeType type, Question question, Use use) {
        Target own = caller.summary.target;
        if (use.fallback() != Fallback.JOIN
                || !own.hasReceiver()
                || object != solver.roots.parameter(0)
                || question.node() != object) {
            return RuntimeType.OPEN;
        }
        String name = type.precision() == RuntimeType.Precision.BOUND ? type.name() : own.member.owner();
        boolean narrower = !name.equals(use.call().owner())
                && solver.classes.isSubtype(name, use.call().owner());
        return narrower ? new RuntimeType(RuntimeType.Precision.BOUND, name, null) : RuntimeType.OPEN;
    }

    /** What this caller cannot answer, its own callers may. */
    private void passOn(Question question, Use use, boolean answered) {
        Nodes objects = resolve(question.node());
        for (int i = 0; i < objects.size(); i++) {
            Node object = objects.get(i);
            for (RuntimeType type : solver.holdings.classesAt(object, question.type(), caller.summary)) {
                if (type.isOpen() && object.kind == Node.Kind.PARAMETER) {
                    caller.found.ask(
                            Question.about(
                                    object,
                                    object.field == Field.ANY ? use.call().owner() : question.type()),
                            isAdapted(object, use) ? new Use(Fallback.ADAPTER, use.call()) : use);
                } else if (use.fallback() == Fallback.JOIN) {
                    if (!answered && solver.classes.isModuleContract(type)) {
                        caller.obscure(object, Field.ANY);
                    }
                } else if (isLost(type, object, use, answered)) {
                    recover(type, object, use);
                }
            }
        }
    }

    private boolean isAdapted(Node object, Use use) {
        return use.fallback() == Fallback.CALLBACK
                && caller.summary.target.kind == Target.Kind.WIDE_JOIN
                && object.parameter == 0;
    }

    /** Whether the callee's fallback is unsafe for an object of this class. */
    private boolean isLost(RuntimeType type, Node object, Use use, boolean answered) {
        if (solver.classes.isFollowed(type)) {
            return !answered
                    && solver.classes.canBe(type, use.call().owner())
                    && solver.dispatch.virtual(use.call()).on(type).kind != Target.Kind.MODEL;
        }
        return switch (use.fallback()) {
            case CALLBACK -> solver.classes.canBe(type, use.call().owner());
            case ADAPTER -> false;
            default ->
                type.isOpen()
                        && object.isFresh()
                        && solver.dispatch.virtual(use.call()).changesReceiver();
        };
    }

    /**
     * Makes up for a contract that the callee applied to an object whose code is known. The contract knows neither
     * where such an object keeps its contents, nor what else changes with it.
     */
    private void recover(RuntimeType type, Node object, Use use) {
        Dispatch.Virtual call = solver.dispatch.virtual(use.call());
        if (use.fallback() != Fallback.CONTRACT || type.isOpen()) {
            caller.note(Fact.unresolved(use.call()));
            return;
        }
        boolean exposes = ValueTypes.isTracked(Type.getReturnType(use.call().descriptor()));
        Target target = call.on(type);
        if (!call.changesReceiver()) {
            caller.called(solver.current(target, Map.of(), caller.summary));
            if (exposes) {
                caller.obscure(object, Field.ELEMENT, Field.KEY, Field.BACKING);
            }
        } else if (caller.isFirstReplay(object, target)) {
            Nodes[] unknown = new Nodes[Type.getArgumentCount(use.call().descriptor()) + 1];
            Arrays.fill(unknown, Nodes.of(solver.roots.unknown));
            unknown[0] = Nodes.of(object);
            Nodes result = new Nodes();
            new Application(caller, site, unknown).apply(solver.current(target, Map.of(), caller.summary), result);
            caller.store(unknown[0], Field.ELEMENT, result);
        }
    }

    private Nodes resolve(Node node) {
        if (node.parent == null) {
            return switch (node.kind) {
                case PARAMETER -> node.parameter < arguments.length ? arguments[node.parameter] : new Nodes();
                case FRESH ->
                    Nodes.of(caller.summary.abandoned ? solver.roots.unknown : caller.heap.fresh(site, node.type));
                default -> Nodes.of(node);
            };
        }
        if (resolved == null) {
            resolved = new IdentityHashMap<>(8);
        }
        Nodes objects = resolved.get(node);
        if (objects == null) {
            objects = caller.heap.load(resolve(node.parent), node.field);
            resolved.put(node, objects);
        }
        return objects;
    }
}
