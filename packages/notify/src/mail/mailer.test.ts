import { smtpError, startSmtp } from "@drift/testing/start-smtp";
import { expect, onTestFinished, test } from "vitest";
import { messageOf } from "../message.ts";
import { writeNews } from "../news/write-news.ts";
import { newsMail } from "./compose.ts";
import { Mailer } from "./mailer.ts";
import { readSmtp } from "./read-smtp.ts";

const smtpOf = (url) => readSmtp({ SMTP: url }, "SMTP");

function mailerOf(smtp) {
  const mailer = new Mailer(smtp, "Watch <drift@example.org>");
  onTestFinished(() => mailer.close());
  return mailer;
}

function mailAbout(text, to = "reader@example.org") {
  const draft = { id: "1", at: "2026-01-01", title: text, paragraphs: [[text]], path: "", details: {} };
  const message = messageOf(writeNews(draft, {}), { title: text, site_url: null });
  return newsMail(message, [to], `https://example.org/watch/unsubscribe?token=${"a".repeat(32)}`);
}

test("a name cannot add a header or a recipient, and mail can be unsubscribed from in one click", async () => {
  const { url, mails } = await startSmtp();
  await mailerOf(smtpOf(url)).send(mailAbout("a\r\nBcc: other@example.org\r\n\r\n<b>=?utf-8?B?aGk=?=\u001b"));
  const [{ to, raw, subject }] = mails;
  const headers = raw.split("\r\n\r\n")[0].split("\r\n");
  expect(to).toEqual(["reader@example.org"]);
  expect(headers.filter((line) => /^bcc/i.test(line))).toEqual([]);
  expect(subject).toContain("a Bcc: other@example.org  <b>= ?utf-8?B?aGk= ?=\\u001b");
  expect(headers).toEqual(
    expect.arrayContaining([
      `List-Unsubscribe: <https://example.org/watch/unsubscribe?token=${"a".repeat(32)}>`,
      "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
      "Content-Type: text/plain; charset=utf-8",
      expect.stringMatching(/^Message-ID: <\w{32}@example\.org>$/),
    ]),
  );
});

test("a password goes over a plain connection to loopback alone", async () => {
  const passwords = [];
  const { url, mails } = await startSmtp({
    allowInsecureAuth: true,
    onAuth({ password }, _session, done) {
      passwords.push(password);
      done(null, { user: "drift" });
    },
  });
  const local = smtpOf(url.replace("//", "//drift:p%40ss@"));
  // The settings that another host would get, pointed at this server, which offers no TLS.
  const remote = { ...smtpOf("smtp://drift:p%40ss@mail.example.org"), host: local.host, port: local.port };
  await expect(mailerOf(remote).send(mailAbout("a"))).rejects.toThrow(/Without TLS the password is not sent/);
  expect([passwords, mails]).toEqual([[], []]);
  await mailerOf(local).send(mailAbout("a"));
  expect(passwords).toEqual(["p@ss"]);
});

test.each([
  "smtp://u:s3cret@mail.example.org?ignoreTLS=true",
  "smtp://u:s3cret/x@mail.example.org",
  "s3cret",
])("%s is refused without being repeated", (url) =>
  expect(() => smtpOf(url)).toThrow(/^SMTP must look like(?!.*s3cret)/),
);

test.each([
  [550, "5.1.1 reader@example.org is unknown", "recipient"],
  [550, "5.7.1 Relaying to reader@example.org is denied", "message"],
  [451, "4.7.1 Try later", "message"],
  [421, "4.3.2 Shutting down", "unreachable"],
])("%d %s is a fault of kind %s, and the error names nobody", async (code, words, fault) => {
  const { url } = await startSmtp({ onRcptTo: (_address, _session, done) => done(smtpError(code, words)) });
  await expect(mailerOf(smtpOf(url)).send(mailAbout("a"))).rejects.toMatchObject({
    fault,
    message: expect.not.stringContaining("@"),
  });
});
