package io.github.propwise.internal.goal.probe;

import io.github.propwise.internal.infer.input.Gen;
import io.github.propwise.internal.infer.input.Plan;
import io.github.propwise.internal.infer.input.code.AfterCalls;
import io.github.propwise.internal.infer.law.Law;
import io.github.propwise.internal.infer.law.Types;
import io.github.propwise.internal.read.program.JavaType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A round trip on codecs without options. It is worth telling only when the whole law does not hold, since one odd
 * option would else leave the usual case unreported and untested.
 */
final class DefaultOptionsLaw {
    private DefaultOptionsLaw() {}

    /** Empty unless the law draws a codec that can be made both with and without options. */
    static Optional<Plan.Ready> of(Plan.Ready plan) {
        Law law = plan.law();
        if (!law.kind().isRoundTrip()) {
            return Optional.empty();
        }
        List<Gen.Variable> variables = plan.inputs().variables().stream()
                .map(it -> isCodec(plan, it) ? plain(it) : it)
                .toList();
        if (variables.equals(plan.inputs().variables())) {
            return Optional.empty();
        }
        Law narrowed = new Law(
                law.kind(),
                law.subject(),
                law.methods(),
                law.name() + "ByDefault",
                law.statement() + " with the default options",
                law.evidence(),
                law.reason(),
                law.check());
        return Optional.of(new Plan.Ready(
                narrowed,
                plan.check(),
                new Plan.Inputs(variables, plan.inputs().setup(), plan.inputs().loosePositions()),
                plan.commands(),
                plan.builders()));
    }

    /** A receiver that is not itself the data, which one of the two methods would make. */
    private static boolean isCodec(Plan.Ready plan, Gen.Variable variable) {
        JavaType type = variable.gen().type();
        return plan.check().inputs().stream().anyMatch(it -> it.name().equals(variable.name()) && it.isReceiver())
                && plan.law().methods().stream()
                        .noneMatch(it -> it.isConstructor() || it.returnType().is(type.erasure()));
    }

    private static Gen.Variable plain(Gen.Variable variable) {
        Gen invented = Gen.Seeded.invented(variable.gen());
        Gen plainest = withoutParts(invented);
        if (plainest != null && plainest != invented.unwrapped()) {
            return new Gen.Variable(variable.name(), new Gen.Named("default" + Types.word(plainest.type()), plainest));
        }
        return variable;
    }

    private static @Nullable Gen withoutParts(Gen gen) {
        if (gen.unwrapped() instanceof Gen.OneOf ways) {
            return ways.choices().stream()
                    .flatMap(way -> Stream.ofNullable(withoutParts(way.gen())))
                    .filter(way -> way.type().equals(gen.type()))
                    .findFirst()
                    .orElse(null);
        }
        if (gen.unwrapped() instanceof Gen.Built built) {
            return built.construction() instanceof AfterCalls
                    ? withoutParts(built.parts().get(0).gen())
                    : built.parts().isEmpty() ? built : null;
        }
        return null;
    }
}
