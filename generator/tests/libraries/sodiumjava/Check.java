import static sodiumjava.global.sodiumjava.*;

import dev.gatun.runtime.StatusException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Arrays;

public class Check {
    public static void main(String[] args) throws Exception {
        init();
        byte[] message = "Esclusas de Gatún".getBytes(StandardCharsets.UTF_8);
        byte[] hash = new byte[HASH_SHA256_BYTES];
        hashSha256(hash, message);
        System.out.println(Arrays.equals(hash, MessageDigest.getInstance("SHA-256").digest(message)));

        byte[] key = new byte[(int) secretboxKeybytes()];
        byte[] nonce = new byte[SECRETBOX_NONCEBYTES];
        byte[] box = new byte[SECRETBOX_MACBYTES + message.length];
        byte[] opened = new byte[message.length];
        secretboxKeygen(key);
        randombytesBuf(nonce);
        secretboxEasy(box, message, nonce, key);
        secretboxOpenEasy(opened, box, nonce, key);
        System.out.println(new String(opened, StandardCharsets.UTF_8) + " " + pwhashAlgDefault());

        byte[] publicKey = new byte[SIGN_PUBLICKEYBYTES];
        byte[] secretKey = new byte[SIGN_SECRETKEYBYTES];
        byte[] signature = new byte[SIGN_BYTES];
        signKeypair(publicKey, secretKey);
        System.out.println(signDetached(signature, message, secretKey));
        signVerifyDetached(signature, message, publicKey);
        try {
            message[message.length - 1]++;
            signVerifyDetached(signature, message, publicKey);
        } catch (StatusException e) {
            System.out.println(e.getMessage());
        }
    }
}
