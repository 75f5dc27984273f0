package io.github.propwise.internal.report;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.github.propwise.PropWiseException;
import io.github.propwise.internal.project.Version;
import io.github.propwise.model.Effect;
import io.github.propwise.model.Evidence;
import io.github.propwise.model.Finding;
import io.github.propwise.model.LawReport;
import io.github.propwise.model.MethodReport;
import io.github.propwise.model.PairReport;
import io.github.propwise.model.Purity;
import io.github.propwise.model.Report;
import io.github.propwise.model.Stage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a report back. Each object becomes its record as soon as it ends, so no tree of the whole file is held. */
final class JsonInput {
    private final JsonParser json;
    private final Map<String, String> strings = new HashMap<>();

    private JsonInput(JsonParser json) {
        this.json = json;
    }

    static Report report(String text) {
        try (JsonParser json = JsonOutput.FACTORY.createParser(text.startsWith("\uFEFF") ? text.substring(1) : text)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new IllegalArgumentException("it is no JSON object");
            }
            Fields fields = new JsonInput(json).fields();
            return new Report(
                    fields.text("toolVersion"),
                    fields.constant("status", Report.Status.class),
                    fields.constant("scope", Report.Scope.class),
                    fields.optional("baseRef", String.class),
                    fields.list("stages", Stage.class),
                    fields.list("pairs", PairReport.class),
                    fields.list("methods", MethodReport.class),
                    fields.list("laws", LawReport.class));
        } catch (IOException | IllegalArgumentException | ClassCastException e) {
            throw new PropWiseException(
                    "This is no report that PropWise " + Version.CURRENT + " can read: " + e.getMessage(), e);
        }
    }

    private Fields fields() throws IOException {
        Map<String, Object> values = new HashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            Object value = json.nextToken() == JsonToken.VALUE_NULL ? null : value(name);
            if (name.equals("schemaVersion")
                    && !Long.valueOf(JsonReport.SCHEMA_VERSION).equals(value)) {
                throw new IllegalArgumentException("its schemaVersion is " + value);
            }
            if (value != null) {
                values.put(name, value);
            }
        }
        return new Fields(values);
    }

    private Object value(String name) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> record(name, fields());
            case START_ARRAY -> {
                List<Object> values = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    values.add(value(name));
                }
                yield values;
            }
            case VALUE_NUMBER_INT -> json.getLongValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            default -> strings.computeIfAbsent(json.getText(), text -> text);
        };
    }

    private static Object record(String name, Fields f) {
        return switch (name) {
            case "stages" ->
                new Stage(
                        f.text("name"),
                        f.constant("status", Stage.Status.class),
                        f.text("summary"),
                        f.required("durationMs", Long.class),
                        f.list("findings", Finding.class));
            case "findings" ->
                new Finding(
                        f.text("module"),
                        f.text("file"),
                        f.number("line"),
                        f.constant("severity", Finding.Severity.class),
                        f.text("rule"),
                        f.text("message"));
            case "pairs" ->
                new PairReport(
                        f.text("module"), f.text("subject"), f.text("forward"), f.text("backward"), f.text("reason"));
            case "methods" -> method(f);
            case "effects" ->
                new Effect(f.constant("kind", Effect.Kind.class), f.text("detail"), f.list("chain", String.class));
            case "patterns" -> new MethodReport.Pattern(f.text("name"), f.text("reason"));
            case "scoreParts" -> new MethodReport.ScorePart(f.text("reason"), f.number("points"));
            case "laws" -> law(f);
            case "trial" ->
                new LawReport.Trial(
                        f.number("tries"),
                        f.number("valid"),
                        f.number("minSize"),
                        f.number("medianSize"),
                        f.number("maxSize"),
                        f.required("seed", Long.class));
            case "counterexample" ->
                new LawReport.Counterexample(
                        f.list("inputs", String.class), f.text("expected"), f.text("observed"), f.text("cause"));
            default -> f; // Later releases may add fields.
        };
    }

    private static MethodReport method(Fields f) {
        return new MethodReport(
                f.text("id"),
                f.text("module"),
                f.text("file"),
                f.number("line"),
                f.number("endLine"),
                f.constant("purity", Purity.class),
                f.list("effects", Effect.class),
                f.list("unresolvedCalls", String.class),
                f.list("caveats", String.class),
                f.list("patterns", MethodReport.Pattern.class),
                f.number("score"),
                f.list("scoreParts", MethodReport.ScorePart.class),
                f.has("rank") ? f.number("rank") : null,
                f.has("exclusion") ? f.constant("exclusion", MethodReport.Exclusion.class) : null,
                f.optional("tested", Boolean.class));
    }

    private static LawReport law(Fields f) {
        return new LawReport(
                f.text("law"),
                f.text("subject"),
                f.list("methods", String.class),
                f.text("module"),
                f.text("file"),
                f.number("line"),
                f.text("statement"),
                f.constant("evidence", Evidence.class),
                f.text("reason"),
                f.constant("result", LawReport.Result.class),
                f.optional("note", String.class),
                f.optional("trial", LawReport.Trial.class),
                f.has("verdict") ? f.constant("verdict", LawReport.Verdict.class) : null,
                f.optional("counterexample", LawReport.Counterexample.class),
                f.optional("reproducer", String.class),
                f.optional("test", String.class));
    }

    private record Fields(Map<String, Object> values) {
        boolean has(String name) {
            return values.containsKey(name);
        }

        <T> @Nullable T optional(String name, Class<T> type) {
            return has(name) ? required(name, type) : null;
        }

        <T> T required(String name, Class<T> type) {
            Object value = values.get(name);
            if (value == null || !type.isInstance(value)) {
                throw new IllegalArgumentException("the field \"" + name + "\" is missing or has the wrong type");
            }
            return type.cast(value);
        }

        String text(String name) {
            return required(name, String.class);
        }

        int number(String name) {
            return required(name, Long.class).intValue();
        }

        <E extends Enum<E>> E constant(String name, Class<E> type) {
            return Enum.valueOf(type, text(name).toUpperCase(Locale.ROOT).replace('-', '_'));
        }

        <T> List<T> list(String name, Class<T> type) {
            List<?> elements = required(name, List.class);
            return elements.stream().map(type::cast).toList();
        }
    }
}
