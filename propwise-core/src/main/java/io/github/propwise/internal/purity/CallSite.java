package io.github.propwise.internal.purity;

import io.github.propwise.internal.purity.Question.Fallback;
import io.github.propwise.internal.purity.Question.Use;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Finds what one call can run, and applies each of those to the caller's objects. */
final class CallSite {
    private static final RuntimeType BARE_OBJECT = RuntimeType.exact("java/lang/Object");

    private final Evaluation caller;
    private final Solver solver;
    private final Code.Step step;
    private final Nodes result = new Nodes();

    CallSite(Evaluation caller, Code.Step step) {
        this.caller = caller;
        this.solver = caller.solver;
        this.step = step;
    }

    Nodes call(Nodes[] arguments) {
        switch (step.action) {
            case CALL_TARGET -> apply((Target) step.subject, arguments);
            case CALL_STATIC, CALL_SPECIAL -> apply(solver.dispatch.direct(step.member()), arguments);
            default -> virtual(solver.dispatch.virtual(step.member()), arguments);
        }
        return result;
    }

    private void virtual(Dispatch.Virtual call, Nodes[] arguments) {
        boolean offered = step.action == Code.Action.OFFER;
        Nodes receivers = arguments[0];
        if (!offered && (call.isFixed() || (receivers.isEmpty() && call.mayBeOnValue()))) {
            apply(call.fallback(), arguments);
            return;
        }
        Map<Target, Nodes> groups = new LinkedHashMap<>(2);
        for (int i = 0; i < receivers.size(); i++) {
            Node receiver = receivers.get(i);
            for (RuntimeType type :
                    solver.holdings.classesAt(receiver, call.member().owner(), caller.summary)) {
                if (!offered
                        && receiver.isFresh()
                        && type.equals(BARE_OBJECT)
                        && call.member().showsIdentity()) {
                    caller.note(Fact.unresolved(call.member()));
                }
                Target target = type.isOpen()
                        ? open(narrowed(call, type), receiver, offered, arguments)
                        : offered && !solver.classes.isFollowed(type) ? null : call.on(type);
                if (target != null) {
                    groups.computeIfAbsent(target, unused -> new Nodes()).add(receiver);
                }
            }
        }
        for (Map.Entry<Target, Nodes> group : groups.entrySet()) {
            Nodes[] narrowed = arguments.clone();
            narrowed[0] = group.getValue();
            apply(group.getKey(), narrowed);
        }
    }

    private Dispatch.Virtual narrowed(Dispatch.Virtual call, RuntimeType type) {
        boolean narrower = type.precision() == RuntimeType.Precision.BOUND
                && solver.classes.isSubtype(type.name(), call.member().owner());
        return narrower ? solver.dispatch.virtual(call.member().in(type.name())) : call;
    }

    /** What runs on a receiver whose class is not known here; null when that is left to the callers. */
    private @Nullable Target open(Dispatch.Virtual call, Node receiver, boolean offered, Nodes[] arguments) {
        Member member = call.member();
        boolean parameter = receiver.kind == Node.Kind.PARAMETER;
        if (parameter && call.isCallbackAt(receiver)) {
            caller.found.ask(Question.about(receiver, member.owner()), new Use(Fallback.CALLBACK, member));
            result.add(solver.roots.unknown);
            runFunctionsAmong(member, arguments);
            return null;
        }
        Use use = call.use();
        if (use == null
                && offered
                && parameter
                && receiver.parent == null
                && caller.summary.target.kind == Target.Kind.MODEL) {
            use = new Use(Fallback.TEXT, member);
        }
        if (use != null && parameter) {
            caller.found.ask(Question.about(receiver, member.owner()), use);
        } else if (use != null
                && use.fallback() == Fallback.CONTRACT
                && receiver.isFresh()
                && call.changesReceiver()
                && !solver.classes.isSubtype(member.owner(), "java/lang/Throwable")) {
            // It may wrap an object of the caller's, which the contract would not show.
            caller.note(Fact.unresolved(member));
        }
        return offered ? null : call.fallback();
    }

    /** A callback is the caller's to answer for, but a function that it is handed is this method's own. */
    private void runFunctionsAmong(Member callback, Nodes[] arguments) {
        Type[] types = Type.getArgumentTypes(callback.descriptor());
        for (int position = 1; position < arguments.length; position++) {
            for (int i = 0; i < arguments[position].size(); i++) {
                Node handed = arguments[position].get(i);
                Member function = functionOf(handed, types[position - 1]);
                if (function != null) {
                    Nodes[] unknown = new Nodes[Type.getArgumentCount(function.descriptor()) + 1];
                    Arrays.fill(unknown, Nodes.of(solver.roots.unknown));
                    unknown[0] = Nodes.of(handed);
                    virtual(solver.dispatch.virtual(function), unknown);
                }
            }
        }
    }

    private @Nullable Member functionOf(Node handed, Type declared) {
        RuntimeType.Lambda lambda = handed.type.lambda();
        if (lambda != null) {
            return new Member(handed.type.name(), lambda.method(), lambda.descriptor());
        }
        Member method =
                declared.getSort() == Type.OBJECT ? solver.classes.functionalMethod(declared.getInternalName()) : null;
        boolean known = handed.isFresh() && solver.classes.isFollowed(handed.type);
        return method != null
                        && (known
                                || (handed.kind == Node.Kind.PARAMETER
                                        && solver.dispatch.virtual(method).isCallbackAt(handed)))
                ? method
                : null;
    }

    private void apply(Target target, Nodes[] arguments) {
        Summary general = solver.current(target, Map.of(), caller.summary);
        if (general.footprint == Footprint.EMPTY) {
            caller.called(general);
        } else {
            new Application(caller, step, arguments).apply(general, result);
        }
    }
}
