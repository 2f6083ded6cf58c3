import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { News } from "../news.ts";
import type { Choices } from "./choices.ts";

// Times are milliseconds since 1970.

export const subscribers = sqliteTable("subscribers", {
  id: integer().primaryKey(),
  address: text().notNull(),
  /** In the link that unsubscribes. */
  token: text().notNull(),
  choices: text({ mode: "json" }).$type<Choices>().notNull(),
  since: integer().notNull(),
});

/** Sign-ups, which change nothing until they are confirmed. */
export const requests = sqliteTable("requests", {
  /** In the link that confirms. */
  token: text().primaryKey(),
  address: text().notNull(),
  /** The address without any `+tag`, by which sign-ups are limited. */
  mailbox: text().notNull(),
  choices: text({ mode: "json" }).$type<Choices>().notNull(),
  at: integer().notNull(),
});

export const letters = sqliteTable("letters", {
  id: text().primaryKey(),
  thread: text().notNull(),
  news: text({ mode: "json" }).$type<News>().notNull(),
  at: integer().notNull(),
});

/** Mail that has not gone yet: a letter to a subscriber, or the confirmation of a request. */
export const outbox = sqliteTable("outbox", {
  id: integer().primaryKey(),
  letter: text(),
  subscriber: integer(),
  request: text(),
  due: integer().notNull(),
  attempts: integer().notNull(),
});

/** Nothing can rebuild this database. Never edit a step that has been released: add another. */
export const MIGRATIONS = [
  `create table subscribers
     (id integer primary key, address text not null unique, token text not null unique,
      choices text not null, since integer not null);
   create table requests
     (token text primary key, address text not null, mailbox text not null,
      choices text not null, at integer not null);
   create index requests_by_mailbox on requests (mailbox);
   create index requests_by_time on requests (at);
   create table letters (id text primary key, thread text not null, news text not null, at integer not null);
   create table outbox
     (id integer primary key autoincrement,
      letter text references letters on delete cascade,
      subscriber integer references subscribers on delete cascade,
      request text references requests on delete cascade,
      due integer not null, attempts integer not null);
   create index outbox_by_due on outbox (due);
   create index outbox_by_subscriber on outbox (subscriber);
   create index outbox_by_request on outbox (request) where request is not null;`,
];
