package io.github.propwise.internal.infer.law.rule;

import io.github.propwise.internal.base.project.Table;
import io.github.propwise.internal.infer.law.Condition;
import io.github.propwise.internal.infer.law.Expr;
import io.github.propwise.internal.infer.law.Input;
import io.github.propwise.internal.infer.law.LawKind;
import io.github.propwise.internal.infer.law.Operation;
import io.github.propwise.internal.infer.law.Sameness;
import io.github.propwise.internal.infer.law.Support;
import io.github.propwise.internal.infer.law.Types;
import io.github.propwise.internal.read.program.JavaType;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.model.Evidence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An overload gives the same when the arguments come as another text, a stream, a collection, a wider number or a whole range. */
public enum Overloads implements Rule {
    /** For two overloads that differ in one parameter, in a way that should never matter. */
    BY_NAME {
        @Override
        public void infer(MethodUnderTest target) {
            MethodInfo method = target.method();
            if (!target.operation.overloaded() || method.isConstructor() || method.isAccessor()) {
                return;
            }
            target.siblings(it -> it.name().equals(method.name()) && gives(it, method) && differInOne(method, it))
                    // A type variable has become a class by now, which may be no wider form.
                    .filter(wide -> !arguments(target.operation.parameterTypes(), wide.parameterTypes())
                            .isEmpty())
                    .findFirst()
                    .filter(wide -> !changesWidth(target.operation, wide)
                            || target.result().isBoolean()
                            || target.result().is(target.owner.self.name()))
                    .ifPresent(wide -> Optional.ofNullable(Sameness.of(target.program, target.result()))
                            .ifPresent(sameness -> propose(target, wide, sameness)));
        }
    },

    CONJECTURED {
        @Override
        public void infer(MethodUnderTest target) {
            Operation narrow = target.operation;
            // A template has one digit for each argument.
            if (narrow.parameters().isEmpty() || narrow.parameters().size() > 9 || target.isCommand()) {
                return;
            }
            target.resultSnapshot()
                    .ifPresent(seen -> target.owner.offered().stream()
                            .filter(it -> it.name().equals(narrow.name()) && it.hasReceiver() == narrow.hasReceiver())
                            .filter(it -> Types.areAlike(it.result(), narrow.result())
                                    || (it.result().isIntegral()
                                            && narrow.result().isIntegral()))
                            .filter(it -> !arguments(narrow.parameterTypes(), it.parameterTypes())
                                    .isEmpty())
                            .limit(MAX_PARTNERS)
                            .forEach(wide -> propose(target, wide, seen)));
        }
    };

    private static final int MAX_PARTNERS = 2;
    private static final JavaType INT = JavaType.Primitive.INT;
    private static final List<List<String>> WIDENINGS = Table.read(Overloads.class, "widenings.tsv");

    /** An overload that takes any object may give its result as one. */
    private static boolean gives(MethodInfo wide, MethodInfo narrow) {
        return wide.returnType().equals(narrow.returnType())
                || (wide.returnType().equals(JavaType.OBJECT)
                        && wide.parameterTypes().contains(JavaType.OBJECT)
                        && !(narrow.returnType() instanceof JavaType.Primitive));
    }

    private static boolean differInOne(MethodInfo narrow, MethodInfo wide) {
        List<JavaType> from = narrow.parameterTypes();
        List<JavaType> to = wide.parameterTypes();
        int[] places = IntStream.range(0, from.size() == to.size() ? from.size() : 0)
                .filter(i -> !from.get(i).equals(to.get(i)))
                .toArray();
        return places.length == 1 && BY_NAME.widening(from.get(places[0]), to.get(places[0])) != null;
    }

    /** Overloads for two widths of a number often differ by design: in a hash, in a binary form, or by overflow. */
    private static boolean changesWidth(Operation narrow, Operation wide) {
        return narrow.parameters().size() == wide.parameters().size()
                && narrow.parameters().stream()
                        .anyMatch(it -> it.type().isNumber()
                                && wide.slot(it.index()).type().isNumber()
                                && !it.type().equals(wide.slot(it.index()).type()));
    }

    /** The second overload's arguments, as templates over the first one's; empty when it is no wider form of the first. */
    List<String> arguments(List<JavaType> narrow, List<JavaType> wide) {
        List<String> same =
                IntStream.range(0, narrow.size()).mapToObj(i -> "#" + i).toList();
        JavaType first = narrow.get(0);
        if (wide.equals(List.of(new JavaType.Array(first))) && narrow.stream().allMatch(first::equals)) {
            return first.isPlain()
                    ? List.of("new " + first.erasure() + "[] {" + String.join(", ", same) + "}")
                    : List.of();
        }
        if (narrow.size() == 1 && Types.size(first) != null && wide.equals(List.of(first, INT, INT))) {
            return List.of("#0", "0", Objects.requireNonNull(Types.size(first)));
        }
        List<String> arguments = new ArrayList<>();
        for (int i = 0; narrow.size() == wide.size() && !narrow.equals(wide) && i < narrow.size(); i++) {
            String template = narrow.get(i).equals(wide.get(i)) ? "#0" : widening(narrow.get(i), wide.get(i));
            if (template == null) {
                return List.of();
            }
            arguments.add(template.replace("#0", same.get(i)));
        }
        return arguments;
    }

    private @Nullable String widening(JavaType narrow, JavaType wide) {
        if (this == CONJECTURED
                && narrow instanceof JavaType.Array array
                && !(wide instanceof JavaType.Array)
                && array.component().equals(Types.item(wide))) {
            return "java.util.Arrays.asList(#0)";
        }
        return WIDENINGS.stream()
                .filter(row -> narrow.is(row.get(0))
                        && wide.is(row.get(1))
                        && row.get(2).contains(this == BY_NAME ? "name" : "conjecture"))
                .map(row -> row.get(3))
                .findFirst()
                .orElse(null);
    }

    void propose(MethodUnderTest target, Operation wide, Sameness sameness) {
        Operation narrow = target.operation;
        String claim = target.name() + " gives the same for " + show(narrow) + " as for " + show(wide);
        boolean widths = this == CONJECTURED && changesWidth(narrow, wide);
        Support support = this == BY_NAME ? new Support(Evidence.NAME, "two overloads of one name") : Support.OBSERVED;
        Input.Range range = this == BY_NAME ? Input.Range.ANY : widths ? Input.Range.SMALL : Input.Range.FINITE;
        LawKind kind = SiblingAgreement.KIND.tentativeUnless(!widths);
        target.with(wide).propose(kind, target.name() + "OverloadsAgree", claim, support, range, s -> {
            Expr[] inputs = narrow.parameters().stream().map(s::input).toArray(Expr[]::new);
            Expr result = s.result("result", narrow);
            List<String> templates = arguments(narrow.parameterTypes(), wide.parameterTypes());
            Map<Operation.Slot, Expr> filled = new HashMap<>();
            wide.parameters()
                    .forEach(it -> filled.put(
                            it,
                            it.index() < inputs.length
                                            && templates.get(it.index()).equals("#" + it.index())
                                    ? inputs[it.index()]
                                    : Expr.of(it.type(), templates.get(it.index()), inputs)));
            Expr other = s.result("overload", wide, filled);
            if (wide.result().isIntegral() && !wide.result().equals(narrow.result())) {
                s.then().holds(claim, Condition.compare(result, Condition.Operator.EQUAL, other), result, other);
            } else {
                boolean cast = wide.result().equals(JavaType.OBJECT)
                        && !narrow.result().equals(JavaType.OBJECT);
                s.thenSame(sameness, claim, cast ? s.then().let("cast", other.as(narrow.result())) : other, result);
            }
        });
    }

    private static String show(Operation operation) {
        return operation.parameterTypes().stream()
                .map(JavaType::simpleName)
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
