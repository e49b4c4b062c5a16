-- AlterTable
ALTER TABLE "League" ADD COLUMN     "bayOf" TEXT;
