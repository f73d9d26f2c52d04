package dev.borough.host.ghost;

import dev.borough.api.ghost.GhostField;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Field;
import dev.borough.host.ecs.type.Kind;
import java.util.Locale;
import java.util.function.LongUnaryOperator;

/**
 * How one field becomes a whole number, and back. An entity becomes its stable id.
 *
 * @param column among the component's
 * @param quantization 0 unless it is a float or double that is not sent exactly
 */
record FieldRule(Field field, int column, int quantization, GhostField.Smoothing smoothing) {
    static FieldRule of(Field field, int column, GhostField annotation) {
        boolean isReal = field.kind() == Kind.FLOAT || field.kind() == Kind.DOUBLE;
        return new FieldRule(
                field,
                column,
                isReal ? Math.max(0, annotation.quantization()) : 0,
                isReal ? annotation.smoothing() : GhostField.Smoothing.NONE);
    }

    /** Whether it takes two numbers of 32 bits. */
    boolean isWide() {
        return field.kind() == Kind.LONG || field.kind() == Kind.DOUBLE || field.kind() == Kind.ENTITY;
    }

    /** As {@code (int) Math.rint}, but sooner: adding a large enough number leaves the rounded value in the low bits. */
    static int quantize(float value, double quantization) {
        double steps = value * quantization;
        long rounded = Double.doubleToRawLongBits(steps + 0x1.8p52) - Double.doubleToRawLongBits(0x1.8p52);
        return rounded == (int) rounded ? (int) rounded : (int) steps;
    }

    long get(Object array, int row, Storage storage) {
        return switch (field.kind()) {
            case BOOLEAN, BYTE -> ((byte[]) array)[row];
            case SHORT, CHAR -> ((short[]) array)[row];
            case LONG -> ((long[]) array)[row];
            case ENTITY -> storage.stableId(((long[]) array)[row]);
            case FLOAT ->
                quantization > 0
                        ? quantize(((float[]) array)[row], quantization)
                        : Float.floatToIntBits(((float[]) array)[row]);
            case DOUBLE ->
                quantization > 0
                        ? (long) Math.rint(((double[]) array)[row] * quantization)
                        : Double.doubleToLongBits(((double[]) array)[row]);
            default -> ((int[]) array)[row];
        };
    }

    /** @param handles gives the handle for a stable id, or 0 */
    void set(Object array, int row, long value, LongUnaryOperator handles) {
        switch (field.kind()) {
            case BOOLEAN -> ((byte[]) array)[row] = (byte) (value & 1);
            case BYTE -> ((byte[]) array)[row] = (byte) value;
            case SHORT, CHAR -> ((short[]) array)[row] = (short) value;
            case LONG -> ((long[]) array)[row] = value;
            case ENTITY -> ((long[]) array)[row] = handles.applyAsLong(value);
            case FLOAT -> ((float[]) array)[row] = (float) real(value);
            case DOUBLE -> ((double[]) array)[row] = real(value);
            default -> {
                BitReader.require(field.kind() != Kind.ENUM
                        || (value >= 0 && value <= field.constants().size()));
                ((int[]) array)[row] = (int) value;
            }
        }
    }

    double real(long value) {
        if (quantization > 0) return (double) value / quantization;
        return field.kind() == Kind.FLOAT ? Float.intBitsToFloat((int) value) : Double.longBitsToDouble(value);
    }

    /** Moves a value one of several equal steps towards another. */
    void glide(Object array, int row, long value, int steps) {
        double now = array instanceof float[] floats ? floats[row] : ((double[]) array)[row];
        double gap = real(value) - now;
        double next = now + (smoothing == GhostField.Smoothing.DEGREES ? Math.IEEEremainder(gap, 360) : gap) / steps;
        if (array instanceof float[] floats) floats[row] = (float) next;
        else ((double[]) array)[row] = next;
    }

    @Override
    public String toString() {
        return field.name() + " " + field.kind().name().toLowerCase(Locale.ROOT)
                + (field.constants().isEmpty()
                        ? ""
                        : field.constants().toString().replace(", ", "|"))
                + (quantization > 0 ? "/" + quantization : "")
                + (smoothing == GhostField.Smoothing.NONE
                        ? ""
                        : " " + smoothing.name().toLowerCase(Locale.ROOT));
    }
}
