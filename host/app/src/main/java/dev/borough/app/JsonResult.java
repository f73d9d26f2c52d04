package dev.borough.app;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.borough.host.conformance.Check;
import dev.borough.host.game.PrefabFacts;
import dev.borough.host.problem.Place;
import dev.borough.host.problem.Problem;

/** An outcome for {@code --json}. */
final class JsonResult {
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private JsonResult() {}

    static String of(Outcome outcome) {
        JsonObject result = outcome.city == null
                ? new JsonObject()
                : GSON.toJsonTree(outcome.city).getAsJsonObject();
        result.add("mods", GSON.toJsonTree(outcome.report.mods()));
        result.add(
                "problems",
                GSON.toJsonTree(
                        outcome.report.problems().stream().map(JsonResult::of).toList()));
        outcome.written.forEach((kind, path) -> result.addProperty(kind, path.toString()));
        if (!outcome.profile.isEmpty()) result.add("profile", GSON.toJsonTree(outcome.profile));
        if (!outcome.ghosts.isEmpty()) result.add("ghosts", GSON.toJsonTree(outcome.ghosts));
        if (!outcome.checks.isEmpty())
            result.add(
                    "checks",
                    GSON.toJsonTree(outcome.checks.stream().map(JsonResult::of).toList()));
        if (outcome.prefab != null) result.add("prefab", of(outcome.prefab));
        result.add("site", GSON.toJsonTree(outcome.site));
        result.addProperty("help", outcome.help);
        return GSON.toJson(result);
    }

    /** Its problems are with all the others. */
    private static JsonObject of(Check check) {
        JsonObject json = GSON.toJsonTree(check).getAsJsonObject();
        json.remove("problems");
        return json;
    }

    /** Each value is given as itself, not as text. */
    private static JsonObject of(PrefabFacts prefab) {
        JsonObject json = GSON.toJsonTree(prefab).getAsJsonObject();
        for (JsonElement field : json.getAsJsonArray("fields")) {
            field.getAsJsonObject()
                    .add(
                            "value",
                            JsonParser.parseString(
                                    field.getAsJsonObject().get("value").getAsString()));
        }
        return json;
    }

    private static JsonObject of(Problem problem) {
        JsonObject json = new JsonObject();
        json.addProperty("code", problem.code().id());
        json.addProperty("severity", problem.severity());
        json.addProperty("mod", problem.mod());
        Place place = problem.place();
        if (place != null) {
            json.addProperty("file", place.file());
            if (place.line() > 0) json.addProperty("line", place.line());
            if (place.column() > 0) json.addProperty("column", place.column());
            json.addProperty("member", place.member());
        }
        json.addProperty("message", problem.message() + (problem.fix() == null ? "" : "; fix: " + problem.fix()));
        json.addProperty("fix", problem.fix());
        if (!problem.frames().isEmpty()) json.add("frames", GSON.toJsonTree(problem.frames()));
        return json;
    }
}
