package fourcheck;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** An argument in the words of src/hosting/call_sequence.hpp, which becomes whatever type a parameter has. */
final class Value {
    /** Counts how far conversions are from the most natural ones, to choose among overloads. */
    static final class Fit {
        int cost;
        boolean isPossible = true;

        Object refuse() {
            isPossible = false;
            return null;
        }
    }

    /** Each type and its box, the most natural first. */
    private static final List<Class<?>> NUMBERS = List.of(int.class, Integer.class, long.class, Long.class,
            short.class, Short.class, byte.class, Byte.class, double.class, Double.class, float.class, Float.class);
    private static final int FIRST_DECIMAL = 8;
    private static final int[] BITS = {Integer.SIZE, Long.SIZE, Short.SIZE, Byte.SIZE};
    private static final int COST_OF_A_SUPERTYPE = 20;

    final String text;
    final List<Value> items = new ArrayList<>();
    private final char kind;

    Value(Iterator<String> words) {
        String word = words.next();
        int colon = word.indexOf(':');
        kind = word.charAt(0);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int at = colon + 1; at < word.length(); at += word.charAt(at) == '%' ? 3 : 1) {
            bytes.write(word.charAt(at) == '%' ? Integer.parseInt(word, at + 1, at + 3, 16) : word.charAt(at));
        }
        text = bytes.toString(StandardCharsets.UTF_8);
        for (int left = Integer.parseInt(word, 1, colon, 10); left > 0; left--) {
            items.add(new Value(words));
        }
    }

    Object as(Type wanted, Fit fit) {
        Class<?> type = classOf(wanted);
        switch (kind) {
            case 'b':
                return type == boolean.class ? Boolean.valueOf(text) : ifInstance(Boolean.valueOf(text), type, fit);
            case 'i':
            case 'd':
                return asNumber(type, fit);
            case 't':
                if (text.length() == 1 && (type == char.class || type == Character.class)) {
                    fit.cost++;
                    return text.charAt(0);
                }
                return ifInstance(text, type, fit);
            case 'l':
            case 's':
                return type.isArray() ? asArray(wanted, fit) : asCollection(wanted, fit);
            case 'm':
                Map<Object, Object> map = new LinkedHashMap<>();
                for (Value pair : items) {
                    map.put(pair.items.get(0).as(partOf(wanted, 0), fit), pair.items.get(1).as(partOf(wanted, 1), fit));
                }
                return ifInstance(map, type, fit);
            default:
                return type.isPrimitive() ? fit.refuse() : null;
        }
    }

    private Object asNumber(Class<?> type, Fit fit) {
        int place = NUMBERS.indexOf(type);
        if (kind == 'd' || place >= FIRST_DECIMAL) {
            double number = Double.parseDouble(text.replace("inf", "Infinity").replace("nan", "NaN"));
            if (place < FIRST_DECIMAL) {
                return ifInstance(number, type, fit);
            }
            fit.cost += place;
            return place < FIRST_DECIMAL + 2 ? (Object) number : (Object) (float) number;
        }
        BigInteger number = new BigInteger(text);
        Object[] forms = {number.intValue(), number.longValue(), number.shortValue(), number.byteValue()};
        if (place >= 0) {
            fit.cost += place;
            return number.bitLength() < BITS[place / 2] ? forms[place / 2] : fit.refuse();
        }
        boolean isBig = type == BigInteger.class || number.bitLength() >= Long.SIZE;
        fit.cost += NUMBERS.size();
        return ifInstance(isBig ? number : forms[number.bitLength() < Integer.SIZE ? 0 : 1], type, fit);
    }

    private Object asArray(Type wanted, Fit fit) {
        Type part = wanted instanceof GenericArrayType ? ((GenericArrayType) wanted).getGenericComponentType()
                : classOf(wanted).getComponentType();
        Object array = Array.newInstance(classOf(part), items.size());
        for (int i = 0; i < items.size(); i++) {
            Object item = items.get(i).as(part, fit);
            if (fit.isPossible) {
                Array.set(array, i, item);
            }
        }
        return array;
    }

    private Object asCollection(Type wanted, Fit fit) {
        Class<?> type = classOf(wanted);
        Collection<Object> all = kind == 's' ? new LinkedHashSet<>()
                : type.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
        for (Value item : items) {
            all.add(item.as(partOf(wanted, 0), fit));
        }
        return ifInstance(all, type, fit);
    }

    private static Object ifInstance(Object value, Class<?> type, Fit fit) {
        fit.cost += type == value.getClass() ? 0 : type == Object.class ? 2 * COST_OF_A_SUPERTYPE : COST_OF_A_SUPERTYPE;
        return type.isInstance(value) ? value : fit.refuse();
    }

    private static Type partOf(Type type, int position) {
        Type[] parts = type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments() : null;
        return parts != null && position < parts.length ? parts[position] : Object.class;
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof GenericArrayType) {
            return Array.newInstance(classOf(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        return type instanceof ParameterizedType ? classOf(((ParameterizedType) type).getRawType())
                : type instanceof Class ? (Class<?>) type : Object.class;
    }
}
