const words = (text: string): string[] => text.trim().split(/\s+/);

export const FIRST_NAMES = words(`
  Ada Amir Bea Bruno Carla Chen Dara Diego Elena Emeka Farah Felix Gita Goran Hana Hugo Imani Ivan Jonas Julia
  Kenji Kira Lars Leila Marta Mateo Nadia Nils Olga Omar Pablo Priya Rosa Ravi Sana Simon Tara Tomas Vera Yusuf`);

const SURNAMES = words(`
  Abbott Alvarez Banerjee Berg Castro Costa Dahl Dubois Eriksen Evans Fischer Fontaine Garcia Greco Haddad Horvat
  Ibarra Ito Jansen Joshi Kaplan Kowalski Larsen Lopez Mendes Moreau Nakamura Novak Okafor Olsen Park Petrov
  Quinn Rahman Rossi Sato Silva Tanaka Weber Young`);

export const FULL_NAMES = FIRST_NAMES.flatMap((first) => SURNAMES.map((last) => `${first} ${last}`));

/** Each takes a plain "s" in the plural. */
export const THINGS = words(`
  anchor barrel basket blanket bottle bucket candle carpet cushion drum easel funnel hammer helmet kettle
  ladder lantern magnet mirror paddle pillow ribbon saddle shovel teapot trumpet umbrella violin wallet whistle`);

export const COLOURS = words("amber black blue brown green grey orange pink purple red white yellow");

export const TOWNS = words(`
  Ashford Brookvale Coldwater Dunmore Eastwick Fairhaven Glenrock Highfield Ironbridge Juniper Kingsport Lakeside
  Millbrook Northgate Oakhurst Pinecrest`);

export const MONTHS = words(`
  January February March April May June July August September October November December`);

export const WEEKDAYS = words("Sunday Monday Tuesday Wednesday Thursday Friday Saturday");
