package dev.borough.view.live;

import com.google.gson.JsonElement;
import org.jspecify.annotations.Nullable;

/** What a page asks. Each type uses some of the fields, and Gson leaves the rest as they are here. */
final class Request {
    /** In lower case, as the page writes them. */
    enum Type {
        /** It has drawn the last picture. */
        ack,
        view,
        act,
        preview,
        pick,
        inspect,
        speed,
        save,
        setting
    }

    @Nullable
    Type type;

    /** Comes back with the answer. */
    int number;

    /** For each tile in view: its x, its z and its level of detail. */
    int[] tiles = {};

    /** Roughly where the camera is. */
    float x;

    float z;

    String overlay = "";
    boolean sketches;

    /** An action, or a setting's value. */
    JsonElement value = com.google.gson.JsonNull.INSTANCE;

    /** A ray: where it starts, its direction, and how far along it the ground is. */
    float[] ray = {};

    /** An object's or a setting's. */
    String id = "";

    int speed;
}
